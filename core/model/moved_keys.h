// A condition such as `key >= 3` means another picture once the art gains or loses a frame.
#pragma once

#include "model/project.h"

namespace cel {

/// Call when a project has followed its art. Brings each rule's `movedKeys` up to date.
void noteMovedKeys(Project& project, const Project& before);

/// The number that the key has now, or -1 if it is gone.
qsizetype presentNumberOf(const MovedKey& moved, const Clip& clip);

/// Those of the rule's `movedKeys` that its condition still names, and that are not back in their places.
QList<MovedKey> movedKeysOf(const Rule& rule, const Project& project);

} // namespace cel
