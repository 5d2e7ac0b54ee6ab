// The formats that a project is exported to. Each is stateless, and returns files without writing them.
#pragma once

#include "art/art.h"

#include <span>

namespace cel {

struct PackedAtlas;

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
    QString folder{};              ///< Absolute. A format may read what is there, but never writes.
    QString name{};                ///< What files are named after, if not the project.
    PackedAtlas* packed = nullptr; ///< If set, packAtlas() leaves a copy of its result here.

    /// What files are named after: `hero` for hero.celw.
    [[nodiscard]] QString baseName() const;
    /// The same job for other contents, which must outlive it.
    [[nodiscard]] ExportJob with(const Project& otherProject, const Art& otherArt) const;
};

struct ExportFormat {
    QString id;
    QString description;
    bool packs; ///< Whether PackOptions apply.
    /// The files are of no use if it reported an error.
    QList<OutputFile> (*write)(const ExportJob& job);
    bool rotates = false; ///< Whether its engine draws rotated frames rightly.
};

QList<ExportFormat> exportFormats();
/// Ignores case.
std::optional<ExportFormat> findExportFormat(const QString& id);

} // namespace cel
