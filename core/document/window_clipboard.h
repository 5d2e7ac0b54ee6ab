// Copying and pasting windows, which are held as a small project, as points and boxes are.
#pragma once

#include "document/selection.h"

namespace cel {

/// The windows of these names, as the selected keys have them. Empty if they have none of them.
QByteArray copyWindows(const Project& project, const Selection& selection, const QStringList& names);

/// Pastes in every selected clip, on keys of the same numbers. A whole clip's window goes on the whole clip.
/// One copied from a single key goes on each selected key, and one copied from several keys goes on as many,
/// starting at the first selected. False if `copied` is not from copyWindows(), or no key is selected.
bool pasteWindows(Project& project, const Selection& selection, const QByteArray& copied);

} // namespace cel
