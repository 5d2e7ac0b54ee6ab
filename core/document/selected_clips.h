// Edits of points, boxes and anchors that reach every selected clip.
#pragma once

#include "art/art.h"
#include "document/selection.h"

#include <functional>

namespace cel {

/// The clip on show comes first. The pointers last until the project changes.
QList<const Clip*> selectedClips(const Project& project, const Selection& selection);

/// The part of a clip that an edit reaches.
struct ClipReach {
    Id clip;
    QList<Id> keys;
    /// Add to a position in the clip on show to get the same offset from the anchor in this clip.
    QPointF shift;
};

/// All the keys of each selected clip that has any, the clip on show first.
QList<ClipReach> reachOfClips(const Project& project, const Selection& selection, const Art& art);

/// Whether several clips are selected, and the selected point or box belongs to a whole clip. One that
/// belongs to a key has no counterpart in another clip.
bool isMarkShared(const Project& project, const Selection& selection);
/// What an edit of the selected point or box reaches: every selected clip if it is shared, and otherwise the
/// selected keys.
QList<ClipReach> reachOfMark(const Project& project, const Selection& selection, const Art& art);

void editEach(Project& project, const QList<ClipReach>& reaches,
              const std::function<void(Clip&, const ClipReach&)>& change);

/// As moveAnchor(). If that moves the clip's anchor, those of the other selected clips move alike.
void moveAnchors(Project& project, const Selection& selection, qsizetype shownKey, const Art& art,
                 QPointF delta, bool keysAlone);

} // namespace cel
