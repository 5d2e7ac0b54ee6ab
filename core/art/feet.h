#pragma once

#include "art/art.h"

namespace cel {

/// Anchors the chosen clips at their figure's feet. Frames of one size are taken to share a canvas, and so
/// get one anchor, which keeps the rise of a jump; it is measured on the idle clip, if there is one. A key's
/// own anchor is kept. `models` are clips of the same figure that are anchored already, and the new anchors
/// are made to agree with theirs.
void anchorAtFeet(QList<Clip>& clips, const QList<Id>& chosen, const Art& art,
                  const QList<Clip>& models = {});

} // namespace cel
