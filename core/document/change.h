#pragma once

#include "model/project.h"

#include <QSet>

namespace cel {

/// What differs between two versions of a project. Edits, undo and reloading are all told this way.
struct Change {
    QSet<Id> ids; ///< Sources, clips and machines that were added, removed or altered.
    bool sources = false;
    bool clips = false;
    bool machines = false;
    bool settings = false; ///< Anything else: the tick rate, events' sounds, exports.

    static Change between(const Project& before, const Project& after);

    /// Whether a clip could now look or play differently.
    [[nodiscard]] bool affectsClip(Id clip) const { return sources || settings || ids.contains(clip); }
};

} // namespace cel
