// An export target as the project file spells it. `folder` holds that file.
#pragma once

#include "celw/field_table.h"

namespace cel {

const FieldTable<ExportTarget>& exportTargetTable();

ExportTarget readExportTarget(Fields fields, const QString& folder);
Json exportTargetJson(const ExportTarget& target, const QString& folder);

} // namespace cel
