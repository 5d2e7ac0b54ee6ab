#pragma once

#include "formats/packed_atlas.h"

namespace cel {

/// An export that is ready to be written.
struct BuiltExport {
    QString folder;
    QList<OutputFile> files;
    PackedAtlas atlas; ///< With no pages, if the format does not pack.
};

struct ExportSummary {
    QString folder;
    QStringList files;     ///< Relative to the folder.
    qsizetype changed = 0; ///< How many of them had to be written.
};

/// Where a target writes: its own folder, or export/FORMAT beside the project.
QString exportFolder(const ExportTarget& target, const QString& projectPath);

/// Those of its saved targets, and the usual one of each format.
QStringList exportFoldersOf(const Project& project, const QString& projectPath);

/// The project's saved targets, or `runtime` if it has none.
QList<ExportTarget> exportTargetsOf(const Project& project);

/// Every file and folder that the project is made from, its own file first. Some may be missing.
QStringList inputsOf(const Project& project, const Art& art, const QString& projectPath);

/// Writes nothing. It is an error if a file would take the place of art. There is no
/// result after an error or if it is cancelled.
std::optional<BuiltExport> buildExport(const Project& project, const Art& art, const QString& projectPath,
                                       const ExportTarget& target, Progress& progress,
                                       Diagnostics& diagnostics);

/// Replaces no file until those of all targets are written, and leaves alone those that would not change.
/// There is a summary for each target, or none if any failed or it was cancelled.
QList<ExportSummary> runExports(const Project& project, const Art& art, const QString& projectPath,
                                const QList<ExportTarget>& targets, Progress& progress,
                                Diagnostics& diagnostics);

} // namespace cel
