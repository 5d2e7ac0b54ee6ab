// Which plain clips a character becomes.
#pragma once

#include "model/project.h"

namespace cel {

/// A clip of one part, which sets the time for the whole character.
struct Lead {
    QString clip;
    qsizetype part = 0;
    QString state{}; ///< Empty if the part runs no machine.
    QString variant{};
    QPointF heading{1, 0};
    bool isMirrored = false; ///< That direction shows the clip flipped.
};

/// The part that the rest are built round. It plays, and is not carried; -1 if there is none.
qsizetype mainPartOf(const Character& character, const Project& project);

/// The state of `machine` that goes with another machine's: the one of the same name, or else one that plays
/// a clip of the same name, whatever its folder. Null if there is none.
const State* partnerOf(const State& state, const Machine& machine);

/// Each clip of the main part, and then those of the other parts' states that go with none of its own.
QList<Lead> leadsOf(const Character& character, const Project& project);

} // namespace cel
