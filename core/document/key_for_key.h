// Edits that go from the clip on show to the keys of the same numbers in the other selected clips.
#pragma once

#include "art/art.h"
#include "document/selection.h"

#include <functional>

namespace cel {

/// The numbers of the selected keys, in order.
QList<qsizetype> selectedKeyNumbers(const Project& project, const Selection& selection);
/// Calls change(clip, index) for the selected keys, and for the keys of those numbers in each selected clip.
void editSameKeys(Project& project, const Selection& selection,
                  const std::function<void(Clip&, qsizetype)>& change);

/// Adds those that the key lacks.
void addMissingCues(Key& key, const QList<Cue>& cues);

/// Makes the other selected clips show the selected point or box as the clip on show does, at the same offset
/// from each key's anchor.
void shareMark(Project& project, const Selection& selection, const Art& art);
/// The same for each of its windows.
void shareWindows(Project& project, const Selection& selection);
/// Adds each selected key's events to the other clips' keys that lack them.
void shareCues(Project& project, const Selection& selection);

} // namespace cel
