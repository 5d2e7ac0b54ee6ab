#pragma once

#include "base/diagnostic.h"
#include "model/project.h"

namespace cel {

/// Warns of each box name that is nearly another's, or nearly `hit` or `hurt`, at its first use.
void checkBoxNames(const Project& project, const QString& projectPath, Diagnostics& diagnostics);

} // namespace cel
