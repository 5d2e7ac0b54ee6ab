// Passing time over a crowd.
#include "crowd_lists.hpp"
#include "machine_run.hpp"
#include "plain_states.hpp"

namespace celwright {
namespace {

/// A share's part of a crowd's lists.
struct Columns {
    std::uint32_t* due;
    std::uint32_t* shown;
    FrameId* frames;
};

/// Does the hops at the normal speed, which are most of the work, before their turn. It leaves in the list
/// those that still need one, for their notices or for want of such a hop, and returns its new end.
CELWRIGHT_NO_INLINE std::uint16_t* hopEarly(std::span<std::uint16_t> places, const detail::CrowdHop* hops,
                                            Columns columns, std::uint32_t now, std::uint32_t heardKinds,
                                            detail::EarlyWork& early)
{
    const auto [due, shown, frames] = columns;
    std::uint16_t* kept = places.data();
    for (const std::size_t at : places) {
        const std::uint32_t word = shown[at];
        const std::uint32_t wasDue = due[at];
        const detail::CrowdHop hop = hops[word >> detail::shownFlagBits];
        *kept = static_cast<std::uint16_t>(at);
        if (now - wasDue >= hop.flicks || (word & hop.flagsToCheck) != detail::hopsAtNormalSpeed)
            [[unlikely]] {
            early.hopped.clear(at);
            ++kept;
            continue;
        }
        due[at] = wasDue + hop.flicks;
        shown[at] = word + hop.shownChange;
        frames[at] = hop.frame;
        early.shownBefore[at] = word;
        kept += (hop.kinds & heardKinds) != 0 ? 1 : 0;
    }
    return kept;
}

} // namespace

void Crowd::update(Flicks step, CrowdSink sink)
{
    if (beginUpdate(step))
        endUpdate(sink);
}

Members Crowd::share(std::size_t share) const
{
    if (share >= shareCount())
        return {0, 0};
    return {share * shareSize, std::min(shareSize, size() - share * shareSize)};
}

bool Crowd::beginUpdate(Flicks step)
{
    if (isBusy())
        return false;
    applySettings();
    m_stepBefore = static_cast<std::int64_t>(m_now - m_then);
    m_then = m_now;
    m_now += static_cast<std::uint64_t>(detail::clampStep(step));
    for (Share& share : m_shares)
        share.next = 0;
    m_isUpdating = true;
    return true;
}

void Crowd::updateShare(std::size_t share, CrowdSink sink)
{
    if (share >= shareCount() || m_shares[share].next != 0 || m_shares[share].isInUse)
        return;
    Share& progress = m_shares[share];
    progress.isInUse = true;
    const std::size_t first = share * shareSize;
    const std::size_t end = first + this->share(share).size();
    if (m_now - m_then < detail::longestWait) {
        updateInPasses(progress, first, end, sink);
    } else {
        for (std::size_t index = first; index < end; ++index)
            updateFully(index, sink);
    }
    progress.next = Share::done;
    progress.isInUse = false;
}

bool Crowd::endUpdate(CrowdSink sink)
{
    if (!m_isUpdating ||
        std::any_of(m_shares.begin(), m_shares.end(), [](const Share& it) { return it.isInUse; }))
        return false;
    for (std::size_t share = 0; share < shareCount(); ++share)
        updateShare(share, sink);
    m_isUpdating = false;
    return true;
}

// Only turns must be in order, since only they send notices. What can be done beforehand is done in passes
// over the share, which have no branch that is often mispredicted.
CELWRIGHT_FLATTEN void Crowd::updateInPasses(Share& share, std::size_t first, std::size_t end, CrowdSink sink)
{
    using detail::crowdBlock;
    const std::size_t firstBlock = first / crowdBlock;
    const std::size_t blocks = (end - first + crowdBlock - 1) / crowdBlock;
    const auto now = static_cast<std::uint32_t>(m_now);
    const Columns columns{&m_due[first], &m_shown[first], &m_frames[first]};
    detail::EarlyWork early;
    detail::Turns turns;

    judgeChanged(first, blocks, turns, early.settled);
    early.hopped = {};
    auto& hopped = early.hopped.words;
    for (std::size_t block = 0; block < blocks; ++block)
        hopped[block] =
            detail::dueMask(columns.due + block * crowdBlock, now) & ~m_changed[firstBlock + block];
    hopped[blocks - 1] &= detail::presentFrom(first + (blocks - 1) * crowdBlock, end);
    std::uint16_t* dueEnd = turns.due.data();
    for (std::size_t block = 0; block < blocks; ++block)
        dueEnd = detail::listMany(dueEnd, block * crowdBlock, hopped[block]);
    *hopEarly({turns.due.data(), dueEnd}, m_machine->data->crowdHops.data(), columns, now,
              sink ? m_heardKinds : 0, early) = detail::Turns::end;

    share.early = &early;
    share.disturbed = false;
    takeListedTurns(share, first, turns, sink);
    // The lists no longer hold once a sink has changed an instance that is still to come.
    for (std::size_t index = share.disturbed ? share.next : end; index < end; ++index)
        takeTurn(index, sink);
    share.early = nullptr;

    for (std::size_t block = 0; block < blocks; ++block)
        m_untold.words[firstBlock + block] |= hopped[block];
}

// Lists those whose new parameters lead out of their state. The others go on as if they had none.
inline void Crowd::judgeChanged(std::size_t first, std::size_t blocks, detail::Turns& turns,
                                detail::ShareBits& settled)
{
    using detail::crowdBlock;
    std::uint64_t* const changed = &m_changed[first / crowdBlock];
    const bool isAnyChanged =
        std::any_of(changed, changed + blocks, [](std::uint64_t bits) { return bits != 0; });
    std::uint16_t* end = turns.changed.data();
    for (std::size_t block = 0; isAnyChanged && block < blocks; ++block)
        end = detail::listFew(end, block * crowdBlock, changed[block]);
    const std::span places(turns.changed.data(), end);
    for (const std::size_t at : places) {
        detail::prefetch(record(first + at), detail::quietAfterOffset);
        detail::prefetch(record(first + at), detail::recordOverlap + m_recordSize - 1);
    }

    settled = {};
    std::size_t kept = 0;
    for (const std::uint16_t at : places) {
        const std::uint16_t successor = successorOf(first + at);
        const bool holds = successor == detail::HeaderFields(record(first + at)).state();
        settled.words[at / crowdBlock] |= std::uint64_t{holds} << (at % crowdBlock);
        turns.changed[kept] = at;
        turns.successors[kept] = successor;
        kept += holds ? 0 : 1;
    }
    turns.changed[kept] = detail::Turns::end;
    for (std::size_t block = 0; block < blocks; ++block)
        changed[block] ^= settled.words[block];
}

// In order of index, until a sink disturbs the share.
inline void Crowd::takeListedTurns(Share& share, std::size_t first, const detail::Turns& turns,
                                   CrowdSink sink)
{
    const detail::CrowdHop* const hops = m_machine->data->crowdHops.data();
    const detail::EarlyWork& early = *share.early;
    const std::uint16_t* due = turns.due.data();
    std::size_t changed = 0;
    while (!share.disturbed && *due != turns.changed[changed]) {
        if (turns.changed[changed] < *due) {
            const std::size_t index = first + turns.changed[changed];
            share.next = index + 1;
            if (!enterPlainly(index, turns.successors[changed++], sink))
                updateFully(index, sink);
        } else if (const std::size_t at = *due++; early.hopped.has(at)) {
            share.next = first + at + 1;
            const detail::CrowdHop& hop = hops[early.shownBefore[at] >> detail::shownFlagBits];
            for (const Notice& notice : std::span(hop.notices, hop.noticeCount))
                tell(first + at, notice, sink);
        } else {
            takeTurn(first + at, sink);
        }
    }
}

void Crowd::undoEarlyHop(std::size_t index)
{
    m_shown[index] = shownBy(index);
    m_frames[index] = plainPose(m_shown[index]).frame();
    m_due[index] -= m_machine->data->crowdHops[m_shown[index] >> detail::shownFlagBits].flicks;
    shareOf(index).early->hopped.clear(index % shareSize);
}

inline std::uint16_t Crowd::successorOf(std::size_t index) const
{
    return detail::isQuietRecord(record(index)) ? plainSuccessor(*m_machine, record(index))
                                                : detail::noPlainState;
}

// For any instance, relying on nothing that the passes found.
CELWRIGHT_NO_INLINE CELWRIGHT_FLATTEN void Crowd::takeTurn(std::size_t index, CrowdSink sink)
{
    if (isEarly(index))
        undoEarlyHop(index);
    shareOf(index).next = index + 1;
    if (detail::hasBit(m_changed, index)) {
        const std::uint16_t successor = successorOf(index);
        if (successor != detail::HeaderFields(record(index)).state()) {
            if (!enterPlainly(index, successor, sink))
                updateFully(index, sink);
            return;
        }
        detail::clearBit(m_changed, index);
    }
    const bool isDue = static_cast<std::int32_t>(static_cast<std::uint32_t>(m_now) - m_due[index]) >= 0;
    if (isDue && !hop(index, sink))
        updateFully(index, sink);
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
    show(index, step.next << detail::shownFlagBits | (shown & detail::shownFlags));
    if (sink) {
        for (const Notice& notice : step.hopNotices)
            tell(index, notice, sink);
    }
    return true;
}

// The fast path for an instance whose new parameters lead to another plain state. False, with no change, if
// it needs a full update.
inline bool Crowd::enterPlainly(std::size_t index, std::uint16_t to, CrowdSink sink)
{
    const detail::Machine& machine = *m_machine;
    std::byte* bytes = record(index);
    const detail::HeaderFields header(bytes);
    const detail::Appearance* appearance = plainEntrance(machine, header, to);
    if (appearance == nullptr)
        return false;

    const detail::State& state = machine.states[to];
    detail::writeAt(bytes, offsetof(detail::InstanceHeader, state), to);
    schedule(index, clockOnEntering(state, *appearance->clip, bytes), state, *appearance, m_now);
    if (sink) {
        const bool isFlipped = header.flags().flip != 0;
        if ((m_heardKinds & detail::bitOf(Notice::Kind::Enter)) != 0)
            sink({index, enterNotice(state, *appearance->clip)});
        announceFirstKey(*appearance->clip, isFlipped,
                         [&](const Notice& notice) { tell(index, notice, sink); });
    }
    return true;
}

// Sets when the next step will end. False, with no change, if that is within this update or too far off.
bool Crowd::hopAtSpeed(std::size_t index)
{
    const detail::Step& step = m_machine->data->steps[m_shown[index] >> detail::shownFlagBits];
    std::byte* bytes = record(index);
    const auto speed = detail::readAt<std::int32_t>(bytes, detail::storedSpeedOffset);
    const std::int64_t distance = std::int64_t{step.hopFlicks} * celb::speedUnit -
                                  detail::readAt<std::int64_t>(bytes, detail::overshootOffset);
    const std::int64_t flicks = detail::flicksToCover(distance, speed);
    const std::int64_t late = static_cast<std::uint32_t>(m_now) - m_due[index];
    if (flicks > detail::longestWait || late >= flicks)
        return false;
    m_due[index] += static_cast<std::uint32_t>(flicks);
    detail::writeAt<std::int64_t>(bytes, detail::overshootOffset, flicks * speed - distance);
    return true;
}

CELWRIGHT_NO_INLINE void Crowd::updateFully(std::size_t index, CrowdSink sink)
{
    shareOf(index).next = index + 1;
    const auto flicks = static_cast<std::int64_t>(m_now - m_then);
    const auto forward = [&](const Notice& notice) { tell(index, notice, sink); };
    runMachine(
        *m_machine, unpack(index, m_then), record(index), sink ? NoticeSink(forward) : NoticeSink(), {},
        [flicks](detail::MachineRun& run) { run.update(flicks); },
        [&](const detail::InstanceHeader& header) { pack(index, header, m_now); });
}

detail::InstanceHeader Crowd::unpack(std::size_t index, std::uint64_t now) const
{
    using detail::readAt;
    const std::byte* bytes = record(index);
    const detail::Step& step = m_machine->data->steps[shownBy(index) >> detail::shownFlagBits];
    const std::int64_t wait =
        m_due[index] - (isEarly(index) ? step.hopFlicks : 0) - static_cast<std::uint32_t>(now);
    const auto speed = readAt<std::int32_t>(bytes, detail::storedSpeedOffset);
    const auto quietAfter = readAt<std::int64_t>(bytes, detail::quietAfterOffset);
    const std::int64_t time =
        std::min(static_cast<std::int64_t>(readAt<std::uint64_t>(bytes, detail::timeLeadOffset) + now),
                 detail::maxTime);
    const detail::Clock clock{.time = time,
                              .position = readAt<std::int64_t>(bytes, detail::overshootOffset) + step.end -
                                          wait * speed,
                              .quietUntil = detail::isQuietRecord(bytes) ? quietAfter + time + wait
                                                                         : quietAfter - detail::mustSettle,
                              .speed = speed,
                              .step = step.index};
    const detail::HeaderFields rest(bytes);
    detail::InstanceHeader header{clock,          rest.state(), rest.variant(), rest.speedScale(),
                                  rest.heading(), rest.flags()};
    const detail::EarlyWork* early = earlyWorkOn(index);
    if (detail::hasBit(m_changed, index) || (early != nullptr && early->settled.has(index % shareSize)))
        header.unsettle();
    return header;
}

void Crowd::pack(std::size_t index, const detail::InstanceHeader& header, std::uint64_t now)
{
    if (isEarly(index))
        undoEarlyHop(index);
    if (detail::EarlyWork* early = earlyWorkOn(index))
        early->settled.clear(index % shareSize);
    constexpr std::size_t start = sizeof(detail::Clock);
    std::memcpy(record(index) + start, reinterpret_cast<const std::byte*>(&header) + start,
                sizeof header - start);
    schedule(index, header.clock, m_machine->states[header.state], appearanceOf(*m_machine, header), now);
}

// Stores a clock, as crowd_layout.hpp describes. The record has the rest of its header already.
inline void Crowd::schedule(std::size_t index, const detail::Clock& clock, const detail::State& state,
                            const detail::Appearance& appearance, std::uint64_t now)
{
    using detail::writeAt;
    std::byte* bytes = record(index);
    const std::int64_t quiet = clock.quietUntil - clock.time;
    const std::int64_t wait = std::clamp<std::int64_t>(quiet, 0, detail::longestWait);
    const std::int64_t overshoot =
        clock.position + wait * clock.speed - appearance.clip->steps[clock.step].end;

    std::uint32_t shown = (appearance.clip->firstStep + clock.step) << detail::shownFlagBits;
    if (overshoot >= 0 && clock.speed > 0 && !state.readsKey && !state.readsTime)
        shown |= clock.speed == celb::speedUnit ? detail::hopsAtNormalSpeed : detail::hopsAtOtherSpeed;
    shown |= state.readsAtEnd ? detail::ruleReadsAtEnd : 0;
    shown |= (detail::HeaderFields(bytes).flags().flip != 0) != appearance.flip ? detail::shownFlipped : 0;
    show(index, shown);
    m_due[index] = static_cast<std::uint32_t>(now + static_cast<std::uint64_t>(wait));
    detail::clearBit(m_changed, index);

    const std::int64_t frozen = std::max<std::int64_t>(-clock.quietUntil, 0);
    writeAt(bytes, detail::timeLeadOffset, static_cast<std::uint64_t>(clock.time) - now);
    writeAt(bytes, detail::overshootOffset, overshoot);
    writeAt(bytes, detail::quietAfterOffset, quiet > 0 ? quiet - wait : detail::mustSettle - frozen);
    writeAt(bytes, detail::storedSpeedOffset, clock.speed);
}

} // namespace celwright
