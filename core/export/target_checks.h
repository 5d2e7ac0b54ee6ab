// What can be wrong with an export target's own settings.
#pragma once

#include "art/art.h"
#include "export/export_format.h"

namespace cel {

/// Gives the target's format, or reports all that is wrong with it. It spells the target's folders as the
/// project does, clears the settings that the format has no use for, and settles `bleed`.
std::optional<ExportFormat> checkTarget(ExportTarget& target, const Project& project, const Art& art,
                                        const QString& projectPath, Diagnostics& diagnostics);

/// checkProject(), and the same for each saved target.
Diagnostics checkProjectAndTargets(const Project& project, const Art& art, const QString& projectPath);

/// `given`, unless just one of `known` is the same but for letter case.
QString matchCase(const QString& given, QStringList known);

} // namespace cel
