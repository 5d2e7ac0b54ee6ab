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
    bool isPixelArt = false;       ///< The engine is to draw it unfiltered.

    /// What files are named after: `hero` for hero.celw.
    [[nodiscard]] QString baseName() const;
    /// The same job for other contents, which must outlive it.
    [[nodiscard]] ExportJob with(const Project& otherProject, const Art& otherArt) const;
};

/// What a format's engine can do with its images, and what it needs done for it.
struct EngineTraits {
    bool rotates = false;            ///< It draws rotated frames rightly.
    bool needsBleed = false;         ///< It may filter the colours of clear pixels into what it draws.
    bool takesPremultiplied = false; ///< It can be told that a page is premultiplied.
    bool takesFilter = false;        ///< It can be told to draw pixel art unfiltered.
};

struct ExportFormat {
    /// Whose pixels it holds.
    enum class Pictures : quint8 { None, OfClips, OfAllFrames };

    QString id;
    QString description;
    bool packs; ///< Whether PackOptions apply.
    /// The files are of no use if it reported an error.
    QList<OutputFile> (*write)(const ExportJob& job);
    EngineTraits engine{};
    Pictures pictures = Pictures::OfAllFrames;
};

QList<ExportFormat> exportFormats();
/// Ignores case.
std::optional<ExportFormat> findExportFormat(const QString& id);

} // namespace cel
