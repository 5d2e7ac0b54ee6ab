// How long keys last. Which key shows at a given time is the runtime's business alone.
#pragma once

#include "model/project.h"

namespace cel {

inline constexpr double flicksPerSecond = rt::Flicks::period::den;
inline constexpr double flicksPerMs = flicksPerSecond / 1000;

/// Whole flicks, as a double since a wrong pace can make it huge or not a number.
double flicksOf(Pace pace, double hold, double tickRate);
double flicksOf(const Key& key, const Clip& clip, double tickRate);

/// A ping-pong shows its inner keys twice.
inline int timesInLap(const Clip& clip, qsizetype key)
{
    return clip.wrap == Wrap::PingPong && key > 0 && key < clip.keys.size() - 1 ? 2 : 1;
}
double lapFlicksOf(const Clip& clip, double tickRate);

/// The same speed in another unit, to a thousandth.
Pace convertPace(Pace pace, Pace::Unit unit, double tickRate);

} // namespace cel
