#include "trail.hpp"

#include "machine_run.hpp"

namespace celwright::detail {
namespace {

bool isInRange(const Machine& machine, const Trail& trail)
{
    return trail.spent >= 0 && trail.spent <= maxDuration.count() &&
           trail.owesExit <= machine.states.size() && trail.kind <= Trail::Kind::Replayed;
}

} // namespace

void keepLastUpdate(const Machine& machine, std::byte* bytes)
{
    if (!machine.keepsTrail)
        return;
    const Trail trail = trailOf(bytes);
    if (trail.hasCopy() || (trail.kind == Trail::Kind::Plain && trail.spent == 0))
        return;
    endQuiet(bytes);
    std::memcpy(bytes + machine.liveSize, bytes, machine.liveSize);
    changeTrail(bytes, [](Trail& it) { it.kind = Trail::Kind::Kept; });
}

void forEachLeg(const Machine& machine, const std::byte* bytes, Sink<Leg> sink)
{
    const Trail trail = machine.keepsTrail ? trailOf(bytes) : Trail{};
    if (trail.kind == Trail::Kind::Kept) {
        forEachLeg(machine, bytes + machine.liveSize, sink);
    } else if (trail.kind == Trail::Kind::Replayed) {
        std::array<std::byte, maxLiveSize> before;
        std::memcpy(before.data(), bytes + machine.liveSize, machine.liveSize);
        Reporter unheard;
        MachineRun(machine, readAt<InstanceHeader>(before.data()), before.data(), unheard, {})
            .retrace(trailOf(before.data()).spent, sink);
    } else {
        const auto header = readAt<InstanceHeader>(bytes);
        const Clock& clock = header.clock;
        const Clip& clip = *appearanceOf(machine, header).clip;
        forEachLeg({&clip, positionBefore(clip, clock.position, trail.spent * clock.speed), 0, trail.spent,
                    clock.speed, trail.lap, isMirrored(machine, header), trail.kind == Trail::Kind::Entered},
                   sink);
    }
}

bool isTrailPossible(const Machine& machine, const std::byte* bytes)
{
    if (!machine.keepsTrail)
        return true;
    const Trail trail = trailOf(bytes);
    if (!isInRange(machine, trail) ||
        (trail.kind != Trail::Kind::Plain && readAt<Clock>(bytes).quietUntil > 0))
        return false;
    const std::byte* copy = bytes + machine.liveSize;
    return !trail.hasCopy() ||
           (isPossible(machine, copy) && isInRange(machine, trailOf(copy)) && !trailOf(copy).hasCopy());
}

} // namespace celwright::detail
