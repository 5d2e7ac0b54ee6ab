#pragma once

#include "model/mark.h"
#include "model/project.h"

namespace cel {

class Art;

/// What each workspace is working on. Changing it is no undo step, but undo brings it back.
struct Selection {
    Id source;
    QStringList frames; ///< Of that source, in the order in which they were picked.
    Id clip;
    QList<Id> clips; ///< `clip`, and any others that are edited with it.
    QList<Id> keys;  ///< Of `clip`.
    Mark mark;       ///< A point or box of that clip, which the selected keys need not show.
    Id machine;
    Id part;          ///< A parameter, state or rule of that machine.
    Id character;     ///< That Animate shows and Simulate plays, or none.
    Id characterPart; ///< Of that character, or none.
    Id skin;          ///< Or none.

    bool operator==(const Selection&) const = default;
};

/// The selection less what the project no longer has. Where that leaves nothing of a kind, the first
/// source, clip or machine is selected.
Selection pruned(Selection selection, const Project& project, const Art& art);

} // namespace cel
