// Taking frames out of their sources, and bringing them back.
#pragma once

#include "art/art.h"

namespace cel {

/// Their keys go too, and so does a clip that is left with none, unless something plays it.
void removeFrames(Project& project, const QStringList& frames, const Art& art, ImageCache& images);
/// Clips that follow the source show them again.
void restoreFrames(Project& project, const QStringList& frames, const Art& art, ImageCache& images);

} // namespace cel
