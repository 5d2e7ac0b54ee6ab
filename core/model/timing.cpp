#include "model/timing.h"

#include <cmath>

namespace cel {

double flicksOf(Pace pace, double hold, double tickRate)
{
    switch (pace.unit) {
    case Pace::Unit::Fps:
        return std::floor(hold * flicksPerSecond / pace.value);
    case Pace::Unit::Ms:
        return std::round(hold * pace.value * flicksPerMs);
    default:
        return std::floor(hold * pace.value * flicksPerSecond / tickRate);
    }
}

double flicksOf(const Key& key, const Clip& clip, double tickRate)
{
    return key.pace ? flicksOf(*key.pace, 1, tickRate) : flicksOf(clip.pace, key.hold, tickRate);
}

double lapFlicksOf(const Clip& clip, double tickRate)
{
    double lap = 0;
    for (qsizetype i = 0; i < clip.keys.size(); ++i)
        lap += flicksOf(clip.keys[i], clip, tickRate) * timesInLap(clip, i);
    return lap;
}

Pace convertPace(Pace pace, Pace::Unit unit, double tickRate)
{
    const auto secondsOf = [tickRate](Pace any) { return flicksOf(any, 1, tickRate) / flicksPerSecond; };
    double seconds = secondsOf(pace);
    if (!std::isfinite(seconds) || seconds <= 0)
        seconds = secondsOf(Pace{});
    double value = seconds * tickRate;
    if (unit != Pace::Unit::Ticks)
        value = unit == Pace::Unit::Fps ? 1 / seconds : seconds * 1000;
    return {unit, std::round(value * 1000) / 1000};
}

} // namespace cel
