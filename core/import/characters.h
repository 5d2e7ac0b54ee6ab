// Telling characters, which stand on their anchors, from effects and pickups, which are centred on them.
#pragma once

#include "art/art.h"

namespace cel {

enum class Standing : quint8 {
    Characters, ///< As their names and pixels tell. Anchors that a file gives are kept.
    All,
};

/// Anchors the chosen clips at the feet, one character at a time, and returns those that it did. If a
/// character has other clips among `clips`, it stands as it does in them.
QList<Id> standOnFeet(QList<Clip>& clips, const QList<Id>& chosen, const Art& art, Standing standing);

} // namespace cel
