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

inline constexpr const char* templateFormat = "template";

inline bool fillsTemplate(const ExportTarget& target)
{
    return target.format.compare(templateFormat, Qt::CaseInsensitive) == 0;
}

/// Follows the project's name in that of a pack of skins, which must not replace the export that it adds to.
inline constexpr const char* skinPackSuffix = "-skins";

/// What is exported, at one of a target's further densities.
struct DenseContent {
    double density = 1;
    Project project; ///< Empty where the format enlargesPages().
    Art art;
    bool isPixelArt = false;
};

/// How an export is to be written, whatever is in it.
struct ExportSettings {
    QString projectPath;
    PackOptions packing{};
    QString folder{};                       ///< Absolute. A format may read what is there, but never writes.
    QString name{};                         ///< What files are named after, if not the project.
    PackedAtlas* packed = nullptr;          ///< If set, packAtlas() leaves a copy of its result here.
    bool isPixelArt = false;                ///< The engine is to draw it unfiltered.
    bool isSkinPack = false;                ///< Of the project, only the skins are to be written.
    PageFormat pages = PageFormat::Rgba;    ///< Never Auto.
    std::span<const DenseContent> denser{}; ///< In rising order.
    bool enlargesPages = false;             ///< packAtlas() also paints each page from each of `denser`.
    /// If set, only what differs at this density is wanted. Names, times and boxes still come from the
    /// project.
    const DenseContent* dense = nullptr;
    bool namesShowDensity = true; ///< They need not, if it has a folder of its own.
    QString templateFile{};       ///< As in ExportTarget.

    /// What files are named after: `hero` for hero.celw.
    [[nodiscard]] QString baseName() const;
};

struct ExportJob : ExportSettings {
    const Project& project;
    const Art& art;
    Progress& progress;
    Diagnostics& diagnostics;

    /// The same job for other contents, which must outlive it.
    [[nodiscard]] ExportJob with(const Project& otherProject, const Art& otherArt) const;
    /// The same job for one of `denser`.
    [[nodiscard]] ExportJob atDensity(const DenseContent& content, Diagnostics& found) const;
    [[nodiscard]] double density() const { return dense != nullptr ? dense->density : 1; }
    /// What goes before the extension of a file that differs by density: `@2x`, or nothing.
    [[nodiscard]] QString densityMark() const;
};

/// What a format's engine can do with its images, and what it needs done for it.
struct EngineTraits {
    bool rotates = false;            ///< It draws rotated frames rightly.
    bool needsBleed = false;         ///< It may filter the colours of clear pixels into what it draws.
    bool takesPremultiplied = false; ///< It can be told that a page is premultiplied.
    bool takesFilter = false;        ///< It can be told to draw pixel art unfiltered.
    bool playsCharacters = false;    ///< It has skins and characters of its own.
    bool takesPalette = false;       ///< It is known to load a PNG with a palette, so pages have one unasked.
    bool refusesWebp = false;
    bool refusesDensities = false;
    bool hasDensityFolders = false; ///< It looks for a density in a folder, not by a name such as `@2x`.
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

    /// Whether skins and characters must be made into plain clips for it.
    [[nodiscard]] bool flattens() const { return pictures != Pictures::None && !engine.playsCharacters; }
    /// Whether its data serves every density, whose pages must then have one layout.
    [[nodiscard]] bool enlargesPages() const { return packs && engine.playsCharacters; }
};

QList<ExportFormat> exportFormats();
/// Ignores case.
std::optional<ExportFormat> findExportFormat(const QString& id);

} // namespace cel
