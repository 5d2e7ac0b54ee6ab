// The formats that a project is exported to. Each is stateless, and returns files without writing them.
#pragma once

#include "art/art.h"

#include <span>

namespace cel {

struct OutputFile {
    QString name; ///< Relative to the export folder, and never outside it.
    QByteArray bytes;
};

struct ExportJob {
    const Project& project;
    const Art& art;
    QString projectPath;
    PackOptions packing;
    Progress& progress;
    Diagnostics& diagnostics;

    /// What files are named after: `hero` for hero.celw.
    [[nodiscard]] QString baseName() const;
};

struct ExportFormat {
    QString id;
    QString description;
    bool packs; ///< Whether PackOptions apply.
    /// The files are of no use if it reported an error.
    QList<OutputFile> (*write)(const ExportJob& job);
};

QList<ExportFormat> exportFormats();
/// Ignores case.
std::optional<ExportFormat> findExportFormat(const QString& id);

} // namespace cel
