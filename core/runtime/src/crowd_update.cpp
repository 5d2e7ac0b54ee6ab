// Passing time over a crowd.
#include "crowd_layout.hpp"
#include "machine_run.hpp"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

namespace celwright {
namespace {

constexpr std::size_t blocksAhead = 4;

/// A bit for each of a block of instances that is due by `now`.
std::uint64_t dueMask(const std::uint32_t* due, std::uint32_t now)
{
    std::uint64_t later = 0;
#if defined(__SSE2__) || defined(_M_X64)
    const auto sixteenFrom = [&](std::size_t first) {
        const auto late = [&](std::size_t i) {
            return _mm_sub_epi32(_mm_set1_epi32(static_cast<std::int32_t>(now)),
                                 _mm_loadu_si128(reinterpret_cast<const __m128i*>(due + first + i)));
        };
        const __m128i signs =
            _mm_packs_epi16(_mm_packs_epi32(late(0), late(4)), _mm_packs_epi32(late(8), late(12)));
        return static_cast<std::uint64_t>(_mm_movemask_epi8(signs)) << first;
    };
    later = sixteenFrom(0) | sixteenFrom(16) | sixteenFrom(32) | sixteenFrom(48);
#else
    for (std::size_t i = 0; i < detail::crowdBlock; ++i)
        later |= std::uint64_t{(now - due[i]) >> 31U} << i;
#endif
    return ~later;
}

} // namespace

void Crowd::update(Flicks step, CrowdSink sink)
{
    if (isBusy())
        return;
    const std::int64_t flicks = detail::clampStep(step);
    applySettings();
    m_stepBefore = static_cast<std::int64_t>(m_now - m_then);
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
    m_early = 0;
}

// Does the hops that send no notice, which are most of the work. They have a loop of their own so that it
// needs no branch, which would be mispredicted. Returns a bit for each instance that hopped.
std::uint64_t Crowd::hopSilently(std::size_t first, std::uint64_t candidates)
{
    const std::uint32_t* flicksOfHop = m_machine->data->silentHopFlicks.data();
    std::uint32_t* due = &m_due[first];
    std::uint32_t* shown = &m_shown[first];
    const auto now = static_cast<std::uint32_t>(m_now);
    std::uint64_t hopped = 0;
    for (; candidates != 0; candidates &= candidates - 1) {
        const auto at = static_cast<unsigned>(std::countr_zero(candidates));
        const std::uint32_t word = shown[at];
        const std::uint32_t flicks = flicksOfHop[word >> detail::shownFlagBits];
        const std::uint32_t hops = (now - due[at] < flicks ? 1U : 0U) & word / detail::hopsAtNormalSpeed;
        due[at] += hops * flicks;
        shown[at] = word + (hops << detail::shownFlagBits);
        hopped |= std::uint64_t{hops} << at;
    }
    return hopped;
}

void Crowd::updateBlock(std::size_t first, CrowdSink sink)
{
    if (const std::size_t ahead = first / detail::crowdBlock + blocksAhead; ahead < m_changed.size()) {
        for (std::uint64_t rest = m_changed[ahead]; rest != 0; rest &= rest - 1) {
            const std::byte* bytes =
                record(ahead * detail::crowdBlock + static_cast<unsigned>(std::countr_zero(rest)));
            detail::prefetch(bytes);
            detail::prefetch(bytes + m_recordSize - 1);
        }
    }

    const std::uint64_t present =
        ~std::uint64_t{0} >> (detail::crowdBlock - std::min(size() - first, detail::crowdBlock));
    const std::uint64_t& changed = m_changed[first / detail::crowdBlock];
    const auto needingWork = [&] {
        return (dueMask(&m_due[first], static_cast<std::uint32_t>(m_now)) | changed) & present;
    };
    std::uint64_t pending = needingWork();
    m_earlyFrom = first;
    m_early = hopSilently(first, pending & ~changed);
    pending &= ~m_early;
    while (pending != 0) {
        const auto at = static_cast<unsigned>(std::countr_zero(pending));
        pending &= pending - 1;
        m_next = first + at + 1;
        if ((changed >> at & 1U) != 0 ? !settlePlainly(first + at, sink) : !hop(first + at, sink))
            updateFully(first + at, sink);
        if (m_disturbed) {
            m_disturbed = false;
            pending = needingWork() & (~std::uint64_t{1} << at);
        }
    }
}

// The fast path for an instance that is due. False, with no change, if it needs more than a hop.
inline bool Crowd::hop(std::size_t index, CrowdSink sink)
{
    const std::uint32_t shown = m_shown[index];
    const detail::Step& step = m_machine->data->steps[shown >> detail::shownFlagBits];
    const std::uint32_t flags =
        shown & (detail::hopsAtNormalSpeed | detail::hopsAtOtherSpeed | step.wraps * detail::ruleReadsAtEnd);
    if (flags == detail::hopsAtNormalSpeed &&
        static_cast<std::uint32_t>(m_now) - m_due[index] < step.hopFlicks)
        m_due[index] += step.hopFlicks;
    else if (flags != detail::hopsAtOtherSpeed || !hopAtSpeed(index))
        return false;
    m_shown[index] = step.next << detail::shownFlagBits | (shown & detail::shownFlags);
    if (sink) {
        for (const Notice& notice : step.hopNotices)
            sink({index, notice});
    }
    return true;
}

// The fast path for an instance whose parameters have changed: its plain state holds, or leads to another
// plain state that holds. False if it needs a full update; at most its `changed` bit is then cleared.
CELWRIGHT_FLATTEN bool Crowd::settlePlainly(std::size_t index, CrowdSink sink)
{
    const detail::Machine& machine = *m_machine;
    const std::byte* bytes = record(index);
    auto header = detail::readAt<detail::InstanceHeader>(bytes);
    const detail::State& from = machine.states[header.state];
    const auto isSet = [bytes](std::uint32_t offset) {
        return detail::readAt<detail::TriggerSlot>(bytes, offset) != 0;
    };
    if (!from.isPlain || header.clock.quietUntil <= detail::mustSettle || earlyBit(index) != 0 ||
        std::any_of(machine.triggerOffsets.begin(), machine.triggerOffsets.end(), isSet))
        return false;

    // Plain states read neither the clock nor the clip.
    const detail::Clip& anyClip = *machine.appearances.front().clip;
    detail::Judge judge(machine, bytes);
    const detail::Rule* rule = judge.winner(from, {}, anyClip);
    if (holds(rule, header.state)) {
        m_changed[index / detail::crowdBlock] &= ~(std::uint64_t{1} << (index % detail::crowdBlock));
        return static_cast<std::int32_t>(static_cast<std::uint32_t>(m_now) - m_due[index]) < 0 ||
               hop(index, sink);
    }
    const detail::State& to = machine.states[rule->to];
    if (!to.isPlain || rule->keepPhase || !rule->cues.empty() ||
        !holds(judge.winner(to, {}, anyClip), rule->to))
        return false;

    const bool leavesSwing = machine.keepsTrail && appearanceOf(machine, header).clip->strikes;
    header.state = static_cast<std::uint16_t>(rule->to);
    const detail::Clip& clip = *appearanceOf(machine, header).clip;
    if (leavesSwing || clip.strikes || clip.stepped)
        return false;
    header.clock = {0, 0, 0, speedOf(to, bytes, header.speedScale), 0};
    header.clock.quietUntil = endOfStep(header.clock, clip);
    pack(index, header, m_now);
    if (sink) {
        const auto forward = [&](const Notice& notice) { sink({index, notice}); };
        detail::Reporter reporter(forward);
        reporter.setFlip(isMirrored(machine, header));
        reporter.ofState(Notice::Kind::Enter, machine, rule->to, clip, 0);
        reporter.stepEntered(clip, 0);
    }
    return true;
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
    const std::int64_t late = static_cast<std::uint32_t>(m_now) - m_due[index];
    if (flicks > detail::longestWait || late >= flicks)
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
    const bool early = earlyBit(index) != 0;
    const detail::Step& step =
        m_machine->data->steps[(m_shown[index] >> detail::shownFlagBits) - (early ? 1 : 0)];
    const std::int64_t wait = m_due[index] - (early ? step.hopFlicks : 0) - static_cast<std::uint32_t>(now);
    clock.time =
        std::min(static_cast<std::int64_t>(static_cast<std::uint64_t>(clock.time) + now), detail::maxTime);
    clock.position += step.end - wait * clock.speed;
    clock.quietUntil = clock.quietUntil <= detail::mustSettle ? clock.quietUntil - detail::mustSettle
                                                              : clock.quietUntil + clock.time + wait;
    clock.step = step.index;
    if ((m_changed[index / detail::crowdBlock] >> (index % detail::crowdBlock) & 1U) != 0)
        header.unsettle();
    return header;
}

void Crowd::pack(std::size_t index, const detail::InstanceHeader& header, std::uint64_t now)
{
    using detail::Clock, detail::writeAt;
    const Clock& clock = header.clock;
    const detail::State& state = m_machine->states[header.state];
    const detail::Appearance& appearance = appearanceOf(*m_machine, header);
    const std::int64_t quiet = clock.quietUntil - clock.time;
    const std::int64_t wait = std::clamp<std::int64_t>(quiet, 0, detail::longestWait);
    const std::int64_t overshoot =
        clock.position + wait * clock.speed - appearance.clip->steps[clock.step].end;

    std::uint32_t shown = (appearance.clip->firstStep + clock.step) << detail::shownFlagBits;
    if (overshoot >= 0 && clock.speed > 0 && !state.readsKey && !state.readsTime)
        shown |= clock.speed == celb::speedUnit ? detail::hopsAtNormalSpeed : detail::hopsAtOtherSpeed;
    shown |= state.readsAtEnd ? detail::ruleReadsAtEnd : 0;
    shown |= (header.flags.flip != 0) != appearance.flip ? detail::shownFlipped : 0;
    m_shown[index] = shown;
    m_early &= ~earlyBit(index);
    m_due[index] = static_cast<std::uint32_t>(now + static_cast<std::uint64_t>(wait));
    m_changed[index / detail::crowdBlock] &= ~(std::uint64_t{1} << (index % detail::crowdBlock));

    std::byte* bytes = record(index);
    writeAt(bytes, 0, header);
    writeAt(bytes, offsetof(Clock, time), static_cast<std::uint64_t>(clock.time) - now);
    writeAt(bytes, offsetof(Clock, position), overshoot);
    writeAt(bytes, offsetof(Clock, quietUntil),
            quiet > 0 ? quiet - wait : detail::mustSettle - header.frozen());
}

} // namespace celwright
