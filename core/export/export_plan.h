// What an export would do to the disk, worked out before it does any of it.
#pragma once

#include "export/built_export.h"

namespace cel {

struct ExportSummary {
    QString folder;
    QStringList files{};   ///< Relative to the folder, as are those removed.
    QStringList removed{}; ///< Those that the target no longer writes.
    qsizetype changed = 0; ///< How many had to be written or removed.
};

struct FileChange {
    QString path;                    ///< A link there is itself replaced.
    std::optional<QByteArray> bytes; ///< None removes the file.
};

/// What an export may replace. Its project's sources are never among them.
enum class Replacing : quint8 { OwnFiles, AnyFile };

struct ExportPlan {
    /// Ordered so that, if the export is interrupted anywhere, the next one can still run.
    QList<FileChange> changes;
    QList<ExportSummary> summaries; ///< One for each export.
    /// An error for each file that only Replacing::AnyFile would replace, saying whose it is.
    Diagnostics objections;
    Diagnostics notes; ///< About stale files that are not removed.
};

/// None if it is cancelled, or after an error that even Replacing::AnyFile does not overcome.
std::optional<ExportPlan> planExports(const QList<BuiltExport>& exports, Replacing replacing,
                                      const Progress& progress, Diagnostics& diagnostics);

/// Makes all of the changes or none, and none if there are objections, which it then reports.
bool carryOut(const ExportPlan& plan, const Progress& progress, Diagnostics& diagnostics);

/// The real folders outside its project's own that an export would write in.
QStringList foldersOutsideProject(const BuiltExport& built);

} // namespace cel
