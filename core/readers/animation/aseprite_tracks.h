// Aseprite's JSON lists the frames that were exported, but its tags count the sprite's own. Only the frames'
// names tell which were left out, and where another layer, tag or sprite begins.
#pragma once

#include "readers/animation/aseprite_tags.h"

namespace cel::aseprite {

/// `listed` has the frames in the document's order, and `names` one for each. Where the names say nothing, it
/// is the only track.
QList<Track> tracksOf(const Track& listed, const QStringList& names);

} // namespace cel::aseprite
