// Passing time over a crowd.
#include "crowd_layout.hpp"
#include "machine_run.hpp"

namespace celwright {
namespace {

/// A bit for each of a block of instances that is due by `now`. Compilers turn the first loop into vector
/// code.
std::uint64_t dueMask(const std::uint32_t* due, std::uint32_t now)
{
    std::array<std::uint8_t, detail::crowdBlock> isDue;
    for (std::size_t i = 0; i < isDue.size(); ++i)
        isDue[i] = static_cast<std::int32_t>(now - due[i]) >= 0 ? 1 : 0;
    std::uint64_t mask = 0;
    for (std::size_t i = 0; i < isDue.size(); i += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &isDue[i], sizeof eight);
        constexpr std::uint64_t gatherLowBits = 0x0102040810204080;
        mask |= (eight * gatherLowBits >> 56U) << i;
    }
    return mask;
}

bool mayHop(std::uint32_t shown, const detail::Step& step, std::uint32_t hopFlag)
{
    return (shown & (hopFlag | (step.wraps ? detail::heedsLapEnd : 0))) == hopFlag;
}

} // namespace

void Crowd::update(Flicks step, CrowdSink sink)
{
    if (m_next != notUpdating)
        return;
    const std::int64_t flicks = detail::clampStep(step);
    m_then = m_now;
    m_now += static_cast<std::uint64_t>(flicks);
    if (flicks < detail::longestWait) {
        for (std::size_t first = 0; first < size(); first += detail::crowdBlock)
            updateBlock(first, sink);
    } else {
        for (std::size_t index = 0; index < size(); ++index)
            updateFully(index, sink);
    }
    m_next = notUpdating;
}

void Crowd::updateBlock(std::size_t first, CrowdSink sink)
{
    const detail::Step* steps = m_machine->data->steps.data();
    std::uint32_t* due = &m_due[first];
    std::uint32_t* shown = &m_shown[first];
    const auto now = static_cast<std::uint32_t>(m_now);
    const std::uint64_t present =
        ~std::uint64_t{0} >> (detail::crowdBlock - std::min(size() - first, detail::crowdBlock));

    for (std::uint64_t pending = dueMask(due, now) & present; pending != 0;) {
        const auto at = static_cast<unsigned>(std::countr_zero(pending));
        pending &= pending - 1;
        const std::size_t index = first + at;
        const detail::Step& step = steps[shown[at] >> detail::shownFlagBits];
        const bool hopsNormally =
            mayHop(shown[at], step, detail::hopsAtNormalSpeed) && now - due[at] < step.hopFlicks;
        if (hopsNormally)
            due[at] += step.hopFlicks;
        if (hopsNormally || (mayHop(shown[at], step, detail::hopsAtOtherSpeed) && hopAtSpeed(index))) {
            shown[at] = step.next << detail::shownFlagBits | (shown[at] & detail::shownFlags);
            if (step.hopNotices.empty() || !sink)
                continue;
            m_next = index + 1;
            for (const Notice& notice : step.hopNotices)
                sink({index, notice});
        } else {
            updateFully(index, sink);
        }
        if (m_disturbed) {
            m_disturbed = false;
            pending = dueMask(due, now) & present & (~std::uint64_t{1} << at);
        }
    }
}

// Sets when the next step will end. False, with no change, if that is within this update or too far off.
bool Crowd::hopAtSpeed(std::size_t index)
{
    using detail::Clock;
    const detail::Step& step = m_machine->data->steps[m_shown[index] >> detail::shownFlagBits];
    std::byte* bytes = record(index);
    const auto speed = detail::readAt<std::int32_t>(bytes, offsetof(Clock, speed));
    const std::int64_t distance = std::int64_t{step.hopFlicks} * celb::speedUnit -
                                  detail::readAt<std::int64_t>(bytes, offsetof(Clock, position));
    const std::int64_t flicks = detail::flicksToCover(distance, speed);
    if (flicks > detail::longestWait || static_cast<std::uint32_t>(m_now) - m_due[index] >= flicks)
        return false;
    m_due[index] += static_cast<std::uint32_t>(flicks);
    detail::writeAt<std::int64_t>(bytes, offsetof(Clock, position), flicks * speed - distance);
    return true;
}

void Crowd::updateFully(std::size_t index, CrowdSink sink)
{
    m_next = index + 1;
    const auto flicks = static_cast<std::int64_t>(m_now - m_then);
    const auto forward = [&](const Notice& notice) { sink({index, notice}); };
    runMachine(
        *m_machine, unpack(index, m_then), record(index), sink ? NoticeSink(forward) : NoticeSink(), {},
        [flicks](detail::MachineRun& run) { run.update(flicks); },
        [&](const detail::InstanceHeader& header) { pack(index, header, m_now); });
}

detail::InstanceHeader Crowd::unpack(std::size_t index, std::uint64_t now) const
{
    auto header = detail::readAt<detail::InstanceHeader>(record(index));
    detail::Clock& clock = header.clock;
    const detail::Step& step = m_machine->data->steps[m_shown[index] >> detail::shownFlagBits];
    const std::int64_t wait = m_due[index] - static_cast<std::uint32_t>(now);
    clock.time =
        std::min(static_cast<std::int64_t>(static_cast<std::uint64_t>(clock.time) + now), detail::maxTime);
    clock.position += step.end - wait * clock.speed;
    clock.quietUntil = clock.quietUntil == detail::restless ? 0 : clock.quietUntil + clock.time + wait;
    clock.step = step.index;
    return header;
}

void Crowd::pack(std::size_t index, detail::InstanceHeader header, std::uint64_t now)
{
    detail::Clock& clock = header.clock;
    const detail::State& state = m_machine->states[header.state];
    const detail::Look& look = lookOf(*m_machine, header);
    const std::int64_t quiet = clock.quietUntil - clock.time;
    const std::int64_t wait = std::clamp<std::int64_t>(quiet, 0, detail::longestWait);
    clock.time = static_cast<std::int64_t>(static_cast<std::uint64_t>(clock.time) - now);
    clock.position += wait * clock.speed - look.clip->steps[clock.step].end;
    clock.quietUntil = quiet > 0 ? quiet - wait : detail::restless;

    std::uint32_t shown = (look.clip->firstStep + clock.step) << detail::shownFlagBits;
    if (clock.position >= 0 && clock.speed > 0 && !state.readsKey && !state.readsTime)
        shown |= clock.speed == celb::speedUnit ? detail::hopsAtNormalSpeed : detail::hopsAtOtherSpeed;
    shown |= state.readsAtEnd ? detail::heedsLapEnd : 0;
    shown |= (header.flip != 0) != look.flip ? detail::shownFlipped : 0;
    m_shown[index] = shown;
    m_due[index] = static_cast<std::uint32_t>(now + static_cast<std::uint64_t>(wait));
    detail::writeAt(record(index), 0, header);
}

} // namespace celwright
