// What an update passed through. Motion and hits are both worked out from it, and only when they are asked
// for, so an update pays for neither.
#pragma once

#include "data.hpp"

namespace celwright::detail {

/// A part of an update that stays within one lap of one clip. Positions are in thousandths of a flick.
struct Leg {
    const Clip* clip;
    std::int64_t from;
    std::int64_t to;
    std::int64_t flicks;
    std::int32_t speed;
    std::uint32_t lap; // With a step's `run`, it tells one swing from another.
    bool flip;
    bool passesStart = false; // Its lower end is the start of a step, which it enters or backs out of.
    std::int64_t lead = 0;    // How far past `from` it already is when its time begins.
    std::int64_t times = 1;   // Above 1 for the whole laps that an overflow skips.

    /// Where the sprite is at a position in a step, from where it was before the leg.
    [[nodiscard]] Distance offsetAt(const Step& step, std::int64_t position) const;
    [[nodiscard]] Distance distance() const;
};

/// Plays `first`, whose `to` is not read, for all its time, and cuts that into legs at the ends of laps.
void forEachLeg(Leg first, Sink<Leg> sink);

/// Where a clip was, before `travel` brought it to `position`. It must not have left an intro meanwhile.
std::int64_t positionBefore(const Clip& clip, std::int64_t position, std::int64_t travel);

/// `legs` passes each leg of an update to the sink that it is given.
template <class Legs>
Vec2 pixelsMoved(const Legs& legs)
{
    Distance sum;
    legs([&](const Leg& leg) { sum = sum + leg.distance(); });
    return {static_cast<float>(sum.x) / celb::moveUnit, static_cast<float>(sum.y) / celb::moveUnit};
}

} // namespace celwright::detail
