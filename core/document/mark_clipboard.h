// Copying and pasting points, boxes and events. Like keys, they are held as a small project, with their
// colours and sounds.
#pragma once

#include "art/art.h"
#include "document/selection.h"

namespace cel {

/// The selected point or box, as each selected key shows it.
QByteArray copySelectedMark(const Project& project, const Art& art, const Selection& selection);

/// Pastes the point or box at the same offset from the anchor, and selects it. It goes on the whole clip if
/// it was copied from a whole clip, or if several clips are selected. Otherwise, one copied from a single key
/// goes on each selected key, and one copied from several keys goes on as many, starting at the first
/// selected. False if `copied` is not from copySelectedMark(), or there is no key to put it on.
bool pasteMark(Project& project, const Art& art, Selection& selection, const QByteArray& copied);

QByteArray copyCues(const Project& project, const QList<Cue>& cues);

/// Adds the events to each selected key that lacks them, in every selected clip. False as for pasteMark().
bool pasteCues(Project& project, const Selection& selection, const QByteArray& copied);

} // namespace cel
