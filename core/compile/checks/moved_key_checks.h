#pragma once

#include "base/diagnostic.h"
#include "model/project.h"

namespace cel {

/// A project just before and just after it followed its art.
struct ArtFollowing {
    Project before;
    Project after;
};

/// Warns of each rule that compares `key` with the number of a key which has had another since its clip
/// followed changed art. `followings` are the oldest first. One counts only for the rules whose condition is
/// still as it was then.
void checkMovedKeys(const Project& project, const QList<ArtFollowing>& followings, const QString& projectPath,
                    Diagnostics& diagnostics);

} // namespace cel
