#pragma once

#include "art/art.h"

namespace cel {

struct FootMotion {
    qsizetype measured = 0; ///< Keys whose motion was read off a planted foot.
    qsizetype guessed = 0;  ///< Keys that got the mean speed of those, being in the air or changing feet.
};

/// Sets the x of each key's `move` so that the planted foot of a walk, seen from the side, stays put on the
/// ground. If the feet do not tell which way it walks, that is the way that it moves already, or else right
/// unless its name says left. Changes nothing, and measures no key, if no planted foot slides.
FootMotion setMotionFromFeet(Clip& clip, const Art& art, double tickRate);

} // namespace cel
