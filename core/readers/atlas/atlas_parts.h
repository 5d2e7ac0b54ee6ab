// The parts of one format's reader that another's needs, where a file of clips refers to an atlas.
#pragma once

#include "readers/atlas/atlas_builder.h"

namespace cel {

/// Adds a TexturePacker or Phaser atlas, the pages that it is related to, and their Pixi animations.
CutIndex addJsonAtlas(AtlasBuilder& builder, const QString& path);
/// Adds the animations of the Phaser lists beside an atlas that show only its frames.
void addPhaserAnimationsBeside(AtlasBuilder& builder, const QString& atlasPath, const CutIndex& cuts);

/// Our own export puts its name before those of its frames and animations, and says so in `settings`.
QString withoutNamePrefix(const QString& name, const Json& settings);
/// The index has aliases too.
CutIndex addCocosAtlas(AtlasBuilder& builder, const QString& path);
/// If the atlas belongs to a Cocos Creator project, adds the clips that use it.
void addCreatorClipsOf(AtlasBuilder& builder, const QString& atlasPath, const CutIndex& cuts);

struct UnitySheet {
    QString guid;
    CutIndex cuts; ///< By fileID.
};
UnitySheet addUnitySheet(AtlasBuilder& builder, const QString& metaPath);

} // namespace cel
