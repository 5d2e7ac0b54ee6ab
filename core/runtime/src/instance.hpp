// The bytes of a machine instance: a header, then a slot for each parameter.
#pragma once

#include "celwright/machine.hpp"
#include "data.hpp"

namespace celwright::detail {

/// Its flags are bytes and not bools, since restore() must be able to read any bytes at all.
struct InstanceHeader {
    Clock clock;
    std::uint32_t state;
    std::uint8_t started;
    std::uint8_t settled;     // Settling now would change nothing.
    std::uint8_t unannounced; // The state was entered with no sink to tell.
    std::uint8_t flip;
};
static_assert(std::has_unique_object_representations_v<InstanceHeader>, "equal instances have equal bytes");

/// A trigger's slot is 0 when clear, and otherwise 1 more than its life in flicks.
using TriggerSlot = std::int64_t;

constexpr std::uint32_t slotSize(ParameterType type)
{
    return type == ParameterType::Trigger ? sizeof(TriggerSlot) : sizeof(float);
}

inline constexpr std::size_t maxInstanceSize =
    sizeof(InstanceHeader) + celb::maxParameters * sizeof(TriggerSlot);

/// `time` stops here, after some 200 years, so that it cannot overflow.
inline constexpr std::int64_t maxTime = std::int64_t{1} << 62;

inline double readSlot(const std::byte* bytes, Slot slot)
{
    switch (slot.type) {
    case ParameterType::Float:
        return readAt<float>(bytes, slot.offset);
    case ParameterType::Trigger:
        return readAt<TriggerSlot>(bytes, slot.offset) != 0 ? 1 : 0;
    default:
        return readAt<std::int32_t>(bytes, slot.offset);
    }
}

/// The fewest whole flicks that cover `distance` at `speed`, which is above 0.
constexpr std::int64_t flicksToCover(std::int64_t distance, std::int32_t speed)
{
    return (distance + speed - 1) / speed;
}

/// The time at which the clock's step ends.
inline std::int64_t endOfStep(const Clock& clock, const Clip& clip)
{
    if (clock.speed == 0)
        return maxTime;
    return std::min(clock.time + flicksToCover(clip.steps[clock.step].end - clock.position, clock.speed),
                    maxTime);
}

} // namespace celwright::detail
