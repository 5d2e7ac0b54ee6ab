#pragma once

#include "export/writers/sprite_atlas.h"

namespace cel {

/// A name that survives XML, and the JavaScript engines that read it.
QString asPlistKey(const QString& name);

/// One page in format 3, which Cocos2d and Cocos Creator both read.
OutputFile cocosAtlasFile(const SpriteAtlas& atlas, qsizetype page);

} // namespace cel
