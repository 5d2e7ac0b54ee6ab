// What a machine instance remembers of its last update. Only machines that have a use for it keep one: those
// with motion, `hit` or `hurt` boxes, or exit notices. Their bytes are a header, a Trail, the parameters,
// and then room for a copy of those three.
#pragma once

#include "instance.hpp"
#include "leg.hpp"

namespace celwright::detail {

struct Trail {
    enum class Kind : std::uint8_t {
        Plain,    ///< The clip ran for `spent` up to where it is now. The copy is all zeros.
        Entered,  ///< The same, but all that happened is that a stepped clip began.
        Kept,     ///< The instance has since been changed; the copy is as the update left it.
        Replayed, ///< The copy is as the update found it, and its `spent` is that update's step.
    };

    std::int64_t spent;     // Flicks.
    std::uint32_t lap;      // Counts the entries and wraps of clips that have `hit` boxes.
    std::uint16_t owesExit; // From 1: a state that has been entered, and is to report being left.
    Kind kind;
    std::uint8_t unused;

    [[nodiscard]] bool hasCopy() const { return kind >= Kind::Kept; }
};
static_assert(sizeof(Trail) == trailSize && offsetof(Trail, spent) == 0);

inline Trail trailOf(const std::byte* bytes)
{
    return readAt<Trail>(bytes, sizeof(InstanceHeader));
}

template <class Change>
void changeTrail(std::byte* bytes, const Change& change)
{
    Trail trail = trailOf(bytes);
    change(trail);
    writeAt(bytes, sizeof(InstanceHeader), trail);
}

/// Call before changing the clip, position, speed or flip between updates.
void keepLastUpdate(const Machine& machine, std::byte* bytes);

void forEachLeg(const Machine& machine, const std::byte* bytes, Sink<Leg> sink);

/// As isPossible(), for the trail and the copy.
bool isTrailPossible(const Machine& machine, const std::byte* bytes);

} // namespace celwright::detail
