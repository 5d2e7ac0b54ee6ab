#pragma once

#include "art/art.h"

namespace cel {

/// Puts the anchors of the chosen clips where their figure stands. Frames of one size are taken to share a
/// canvas, and so get one anchor, which keeps the rise of a jump; it is measured on the idle, if there is
/// one. Keys keep anchors of their own. With `models`, which are other clips of the figure, it stands as it
/// does there.
void anchorAtFeet(QList<Clip>& clips, const QList<Id>& chosen, const Art& art,
                  const QList<Clip>& models = {});

} // namespace cel
