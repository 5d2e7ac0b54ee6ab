// Telling characters, which stand on their anchors, from effects and pickups, which are centred on them.
#pragma once

#include "art/art.h"

namespace cel {

enum class Standing : quint8 {
    Characters, ///< Only clips that seem to be characters, by name and pixels. A file's own anchors are kept.
    All,
};

/// Anchors the chosen clips at the feet, one character at a time, and returns the clips that it anchored. If
/// a character has other clips among `clips`, the new anchors agree with theirs.
QList<Id> standOnFeet(QList<Clip>& clips, const QList<Id>& chosen, const Art& art, Standing standing);

} // namespace cel
