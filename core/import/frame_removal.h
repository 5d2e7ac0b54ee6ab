// Taking frames out of their sources, and bringing them back.
#pragma once

#include "art/art.h"

namespace cel {

/// Keys that show the frames are removed too, as is a clip that is left with no keys and is not in use.
void removeFrames(Project& project, const QStringList& frames, const Art& art, ImageCache& images);
/// Clips that follow the source show them again.
void restoreFrames(Project& project, const QStringList& frames, const Art& art, ImageCache& images);

} // namespace cel
