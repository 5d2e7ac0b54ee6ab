// The bytes of a machine instance: a header, then a slot for each parameter.
#pragma once

#include "celwright/machine.hpp"
#include "data.hpp"
#include "heading.hpp"

namespace celwright::detail {

enum class Stage : std::uint8_t {
    New,
    Unannounced, ///< Its state was entered with no sink, so the notices are still to be sent.
    Running,
};

/// Its flags are bytes and not bools, since restore() must be able to read any bytes at all.
struct InstanceHeader {
    Clock clock;
    std::uint16_t state;
    std::uint16_t variant; // From 1; 0 for the machine's own clips.
    Heading heading;
    Stage stage;
    std::uint8_t settled; // Settling now would change nothing.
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

/// Converts the value to the parameter's type, and stores it. Returns whether the slot changed.
bool writeSlot(const Machine& machine, std::byte* bytes, ParameterId parameter, double value);

inline bool isTrigger(const Machine& machine, ParameterId parameter)
{
    return parameter.index < machine.slots.size() &&
           machine.slots[parameter.index].type == ParameterType::Trigger;
}

inline MachineId idOf(const Machine& machine)
{
    return {static_cast<std::uint32_t>(&machine - machine.data->machines.data())};
}

inline const Appearance& appearanceOf(const Machine& machine, const InstanceHeader& header)
{
    const State& state = machine.states[header.state];
    return machine.appearances[header.variant * machine.appearancesPerVariant + state.firstAppearance +
                               header.heading.among(state.appearanceCount)];
}

/// In thousandths, for a clip that has not finished.
inline std::int32_t speedOf(const State& state, const std::byte* bytes)
{
    if (state.speedSlot == nullptr)
        return state.speed;
    const double speed = state.speedFactor * std::fabs(readSlot(bytes, *state.speedSlot));
    return speed > 0 ? static_cast<std::int32_t>(std::lround(std::min(speed, maxSpeed) * celb::speedUnit))
                     : 0;
}

/// After a change of clip, moves the clock to the phase in the new clip that it had in `from`.
void carryPhase(const Machine& machine, const std::byte* bytes, InstanceHeader& header, const Clip& from);

/// Whether playing on from these bytes is safe.
bool isPossible(const Machine& machine, const std::byte* bytes);

/// The fewest whole flicks that cover `distance` at `speed`, which is above 0.
constexpr std::int64_t flicksToCover(std::int64_t distance, std::int32_t speed)
{
    // Dividing by a constant is several times as fast.
    if (speed == celb::speedUnit)
        return (distance + celb::speedUnit - 1) / celb::speedUnit;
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
