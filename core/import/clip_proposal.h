#pragma once

#include "readers/source_format.h"

namespace cel {

/// Groups names such as walk_01, walk_02, … into clips in natural order; keys index `names`. A name
/// with no number makes a clip of one key, unless there are so many that they are plainly tiles or icons.
/// A clip's name is empty if its frames' names are only numbers. From edition 2, the number may be anywhere
/// in the name, and a delay such as `delay-0.1s` or `(100ms)` is the key's time.
QList<ClipHint> proposeClips(const QStringList& names, int edition = Source::latestEdition);

/// Drops the leading words that all the clips share: robot_walk and robot_run become walk and run. From
/// edition 2, it keeps the only word for the move: walk_left and walk_right stay.
void dropSharedPrefix(QList<ClipHint>& clips, int edition);

} // namespace cel
