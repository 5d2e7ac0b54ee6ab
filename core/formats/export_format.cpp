#include "formats/export_format.h"

#include "base/text.h"
#include "formats/engines/engine_writers.h"
#include "formats/writers.h"

#include <QFileInfo>

namespace cel {

QString ExportJob::baseName() const
{
    const QString base =
        name.isEmpty() ? QFileInfo(projectPath).completeBaseName().replace(u'\\', u'_') : name;
    return base.isEmpty() ? QStringLiteral("untitled") : base;
}

ExportJob ExportJob::with(const Project& otherProject, const Art& otherArt) const
{
    return {otherProject, otherArt, projectPath, packing, progress, diagnostics, folder, name, packed};
}

QList<ExportFormat> exportFormats()
{
    return {
        {"runtime", Tr::tr("A .celb and atlas pages, for the Celwright runtime"), true, writeRuntime},
        {"json", Tr::tr("The same data as JSON, and atlas pages"), true, writeRuntimeJson},
        {"frames", Tr::tr("Every frame as an untrimmed PNG, and an index"), false, writeFrames},
        {"pixi", Tr::tr("A sprite sheet for PixiJS"), true, writePixi, true},
        {"phaser", Tr::tr("An atlas and animations for Phaser"), true, writePhaser},
        {"aseprite", Tr::tr("A sheet with tags and slices, as Aseprite exports them"), true, writeAseprite},
        {"cocos-plist", Tr::tr("Atlases and animations for Cocos2d"), true, writeCocosPlist, true},
        {"cocos-creator", Tr::tr("Atlases and clips for Cocos Creator 3"), true, writeCocosCreator, true},
        {"godot3", Tr::tr("SpriteFrames and a ready scene for Godot 3"), true, writeGodot3},
        {"godot4", Tr::tr("SpriteFrames and a ready scene for Godot 4"), true, writeGodot4},
        {"gif", Tr::tr("An animated GIF for each clip"), false, writeGif},
        {"apng", Tr::tr("An animated PNG for each clip"), false, writeApng},
        {"strip", Tr::tr("A row of equal cells for each clip"), false, writeStrip},
        {"names-cpp", Tr::tr("A C++ header with a constant for each name"), false, writeCppNames},
        {"names-ts", Tr::tr("A TypeScript module with a constant for each name"), false,
         writeTypeScriptNames},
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
