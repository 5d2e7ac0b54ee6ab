// An export target as the project file spells it. `folder` holds that file.
#pragma once

#include "base/json_fields.h"
#include "model/spelling.h"

#include <QDir>

namespace cel {

inline constexpr Spelling<ScaleFilter, 3> filterSpelling{{"auto", "nearest", "smooth"}};

ExportTarget readExportTarget(Fields fields, const QString& folder);
Json exportTargetJson(const ExportTarget& target, const QDir& folder);

} // namespace cel
