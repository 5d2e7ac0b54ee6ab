#include "export/export_format.h"

#include "base/text.h"
#include "export/densities.h"
#include "export/writers/engine_writers.h"
#include "export/writers/writers.h"

#include <QFileInfo>

namespace cel {

QString ExportSettings::baseName() const
{
    const QString base =
        name.isEmpty() ? QFileInfo(projectPath).completeBaseName().replace(u'\\', u'_') : name;
    return (base.isEmpty() ? QStringLiteral("untitled") : base) +
           (isSkinPack && name.isEmpty() ? skinPackSuffix : "");
}

ExportJob ExportJob::with(const Project& otherProject, const Art& otherArt) const
{
    return {*this, otherProject, otherArt, progress, diagnostics};
}

ExportJob ExportJob::atDensity(const DenseContent& content, Diagnostics& found) const
{
    ExportJob job{*this, project, art, progress, found};
    job.dense = &content;
    job.isPixelArt = content.isPixelArt;
    return job;
}

QString ExportJob::densityMark() const
{
    return namesShowDensity ? markOfDensity(density()) : QString();
}

QList<ExportFormat> exportFormats()
{
    using enum ExportFormat::Pictures;
    constexpr EngineTraits runtime{.needsBleed = true, .takesPremultiplied = true, .playsCharacters = true};
    constexpr EngineTraits json{
        .needsBleed = true, .takesPremultiplied = true, .takesFilter = true, .playsCharacters = true};
    // These two premultiply as they load, which does away with the colours of clear pixels.
    constexpr EngineTraits pixi{
        .rotates = true, .takesPremultiplied = true, .takesFilter = true, .takesPalette = true};
    constexpr EngineTraits phaser{.takesFilter = true, .takesPalette = true};
    constexpr EngineTraits anyEngine{.needsBleed = true, .takesFilter = true, .takesPalette = true};
    // No Cocos heeds a plist's premultiplyAlpha.
    constexpr EngineTraits cocos{.rotates = true,
                                 .needsBleed = true,
                                 .takesFilter = true,
                                 .takesPalette = true,
                                 .hasDensityFolders = true};
    // Creator 3.5 does not list WebP among the images that it imports.
    constexpr EngineTraits creator{.rotates = true,
                                   .needsBleed = true,
                                   .takesFilter = true,
                                   .takesPalette = true,
                                   .refusesWebp = true,
                                   .hasDensityFolders = true};
    constexpr EngineTraits creatorRuntime{.needsBleed = true,
                                          .takesFilter = true,
                                          .playsCharacters = true,
                                          .takesPalette = true,
                                          .refusesWebp = true,
                                          .refusesDensities = true};
    // Its importer bleeds every page, which premultiplied blending would add to the screen.
    constexpr EngineTraits godot{.takesFilter = true, .takesPalette = true};
    constexpr EngineTraits godotRuntime{.takesFilter = true, .playsCharacters = true, .takesPalette = true};
    return {
        {"runtime", Tr::tr("A .celb and atlas pages, for the Celwright runtime"), true, writeRuntime,
         runtime},
        {"json", Tr::tr("The same data as JSON, and atlas pages"), true, writeRuntimeJson, json},
        {"frames", Tr::tr("Every frame as an untrimmed PNG, and an index"), false, writeFrames},
        {"pixi", Tr::tr("A sprite sheet for PixiJS"), true, writePixi, pixi},
        {"phaser", Tr::tr("An atlas and animations for Phaser"), true, writePhaser, phaser},
        {"aseprite", Tr::tr("A sheet with tags and slices, as Aseprite exports them"), true, writeAseprite,
         anyEngine},
        {"cocos-plist", Tr::tr("Atlases and animations for Cocos2d"), true, writeCocosPlist, cocos},
        {"cocos-creator", Tr::tr("Atlases and clips for Cocos Creator 3"), true, writeCocosCreator, creator},
        {"cocos-creator-runtime",
         Tr::tr("A library for the component that plays machines and characters in Cocos Creator 3"), true,
         writeCocosCreatorRuntime, creatorRuntime},
        {"godot3", Tr::tr("SpriteFrames and a ready scene for Godot 3"), true, writeGodot3, godot},
        {"godot4", Tr::tr("SpriteFrames and a ready scene for Godot 4"), true, writeGodot4, godot},
        {"godot3-runtime", Tr::tr("A node that plays machines and characters in Godot 3"), true,
         writeGodot3Runtime, godotRuntime},
        {"godot4-runtime", Tr::tr("A node that plays machines and characters in Godot 4"), true,
         writeGodot4Runtime, godotRuntime},
        {templateFormat, Tr::tr("A template filled with the data, for libGDX, Starling, Defold or any other"),
         true, writeTemplate, json},
        {"gif", Tr::tr("An animated GIF for each clip"), false, writeGif, {}, OfClips},
        {"apng", Tr::tr("An animated PNG for each clip"), false, writeApng, {}, OfClips},
        {"strip",
         Tr::tr("A row of equal cells for each clip"),
         false,
         writeStrip,
         {.takesFilter = true},
         OfClips},
        {"names-c", Tr::tr("A C header with a constant for each name"), false, writeCNames, {}, None},
        {"names-cpp", Tr::tr("A C++ header with a constant for each name"), false, writeCppNames, {}, None},
        {"names-cs", Tr::tr("A C# class with a constant for each name"), false, writeCSharpNames, {}, None},
        {"names-ts",
         Tr::tr("A TypeScript module with a constant for each name"),
         false,
         writeTypeScriptNames,
         {},
         None},
    };
}

std::optional<ExportFormat> findExportFormat(const QString& id)
{
    for (const ExportFormat& format : exportFormats()) {
        if (format.id.compare(id, Qt::CaseInsensitive) == 0)
            return format;
    }
    return std::nullopt;
}

} // namespace cel
