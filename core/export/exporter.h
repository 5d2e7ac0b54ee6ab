#pragma once

#include "art/art.h"

namespace cel {

struct ExportSummary {
    QString folder;
    QStringList files; ///< Relative to the folder.
};

/// Where a target writes: its own folder, or export/FORMAT beside the project.
QString exportFolder(const ExportTarget& target, const QString& projectPath);

/// The project's saved targets, or `runtime` if it has none.
QList<ExportTarget> exportTargetsOf(const Project& project);

/// Replaces no file until all are written, leaves alone those that would not change, and refuses to touch
/// anything that the project is made from. There is no summary if it failed or was cancelled.
std::optional<ExportSummary> runExport(const Project& project, const Art& art, const QString& projectPath,
                                       const ExportTarget& target, Progress& progress,
                                       Diagnostics& diagnostics);

} // namespace cel
