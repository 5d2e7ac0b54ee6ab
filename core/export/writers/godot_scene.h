#pragma once

#include "export/writers/godot_text.h"
#include "export/writers/sprite_atlas.h"

namespace cel {

/// How a reel lies in a SpriteFrames.
struct GodotAnimation {
    const Reel& reel;
    QList<qint64> frames; ///< The first frame of each step; in Godot 3 a step may have several.
};

/// A scene that plays the SpriteFrames in `framesFile`, with anchors, boxes, points and events.
OutputFile godotScene(Godot version, const SpriteAtlas& atlas, const std::vector<GodotAnimation>& animations,
                      const QString& framesFile, const ExportJob& job);

/// What the scene's AnimationPlayer calls each reel, by the reel's name. An Intro has its clip's name.
QHash<QString, QString> godotPlayerNames(const Reels& reels);

} // namespace cel
