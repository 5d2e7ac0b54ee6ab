// Points, boxes and events on their way to other keys, clips or projects. Like keys, they travel as a small
// project, with their colours and sounds.
#pragma once

#include "art/art.h"
#include "document/selection.h"

namespace cel {

/// The selected point or box, as each selected key shows it.
QByteArray copySelectedMark(const Project& project, const Art& art, const Selection& selection);

/// Puts it at the same place about the anchor, and selects it. A whole clip's stays a whole clip's, as does
/// any that is pasted with several clips selected. One key's goes on each selected key, and several keys' on
/// as many from the first. False if `copied` is not from copySelectedMark(), or there is no key to put it on.
bool pasteMark(Project& project, const Art& art, Selection& selection, const QByteArray& copied);

QByteArray copyCues(const Project& project, const QList<Cue>& cues);

/// Gives them to each selected key that lacks them. False as for pasteMark().
bool pasteCues(Project& project, const Selection& selection, const QByteArray& copied);

} // namespace cel
