// An export target as the project file spells it. `folder` holds that file.
#pragma once

#include "base/json_fields.h"
#include "model/export_target.h"

#include <QDir>

namespace cel {

ExportTarget readExportTarget(Fields fields, const QString& folder);
Json exportTargetJson(const ExportTarget& target, const QDir& folder);

} // namespace cel
