#pragma once

#include "celw/export_options.h"
#include "export/target_choice.h"
#include "widgets/panels.h"

namespace cel::ui {

/// Adds a control for each export option of the group, which shows and edits the chosen target.
void addOptionRows(Section& section, TargetChoice& targets, ExportOption::Group group);

} // namespace cel::ui
