#include "machine_run.hpp"

#include <cmath>

namespace celwright::detail {
namespace {

class StateSet {
public:
    /// Clears only the words that a machine of this size uses.
    explicit StateSet(std::size_t stateCount) { std::fill_n(m_words.begin(), (stateCount + 63) / 64, 0); }

    void add(std::uint32_t state) { m_words[state / 64] |= bit(state); }
    [[nodiscard]] bool contains(std::uint32_t state) const { return (m_words[state / 64] & bit(state)) != 0; }

private:
    static std::uint64_t bit(std::uint32_t state) { return std::uint64_t{1} << (state % 64); }

    std::array<std::uint64_t, celb::maxStates / 64> m_words;
};

} // namespace

void MachineRun::start(bool announceNow)
{
    begin();
    m_header.stage = announceNow ? Stage::Running : Stage::Unannounced;
    planQuiet();
}

void MachineRun::jumpTo(std::uint32_t state, bool announceNow)
{
    enter(state, false);
    announce();
    m_header.stage = announceNow ? Stage::Running : Stage::Unannounced;
    planQuiet();
}

CELWRIGHT_FLATTEN void MachineRun::update(std::int64_t flicks)
{
    if (m_header.stage == Stage::New) {
        begin();
    } else if (m_header.stage == Stage::Unannounced) {
        m_owesKeyEvents = true;
        announce();
    }
    m_header.stage = Stage::Running;

    const Entry entry = settle(Moment::BeforeTime);
    if (entry == Entry::None)
        follow();
    if (entry != Entry::FromStart)
        spend(flicks);
    ageTriggers(flicks);
    planQuiet();
}

void MachineRun::begin()
{
    enter(m_machine.initial, false);
    if (settle(Moment::Start) == Entry::None)
        announce();
    ageTriggers(0);
}

// Brings the direction and the speed up to date with their parameters.
void MachineRun::follow()
{
    const Clip& from = clip();
    turn();
    if (m_clip != &from)
        carryPhase(m_machine, m_bytes, m_header, from);
    else if (state().speedSlot != nullptr && m_header.clock.position < from.length)
        m_header.clock.speed = speedOf(state(), m_bytes);
}

void MachineRun::turn()
{
    if (state().x == nullptr)
        return;
    m_header.heading.turn(readSlot(m_bytes, *state().x),
                          state().y != nullptr ? readSlot(m_bytes, *state().y) : 0);
    m_clip = appearanceOf(m_machine, m_header).clip;
}

void MachineRun::spend(std::int64_t flicks)
{
    Clock& clock = m_header.clock;
    bool overflow = false;
    for (int lapEnds = 0; clock.speed > 0 && clock.position + flicks * clock.speed >= clip().length;
         ++lapEnds) {
        if (lapEnds == maxLapEnds) {
            overflow = true;
            flicks = 0;
            break;
        }
        const std::int64_t need = flicksToCover(clip().length - clock.position, clock.speed);
        flicks -= need;
        finishLap(need);
    }
    moveClip(flicks);
    settle(Moment::AfterTime);
    if (overflow)
        m_reporter.plain(Notice::Kind::Overflow, clip(), clock.step);
}

void MachineRun::finishLap(std::int64_t flicks)
{
    Clock& clock = m_header.clock;
    const Clip& ending = clip();
    moveClip(flicks);
    const std::int64_t overshoot = clock.position - ending.length;
    clock.position = ending.length;
    if (!ending.repeats) {
        clock.speed = 0;
        m_reporter.plain(Notice::Kind::Finish, ending, clock.step);
    }

    if (state().readsAtEnd) {
        m_header.settled = 0;
        if (anyAtEndRuleIsTrue() && settle(Moment::LapEnd) != Entry::None)
            return;
    }
    if (ending.repeats) {
        // The overshoot is under one flick's travel, far less than any key, so it stays in this step.
        clock.step = ending.loopStep;
        clock.position = ending.loopStart() + overshoot;
        if (state().readsAtEnd || state().readsKey)
            m_header.settled = 0;
        m_reporter.plain(Notice::Kind::Loop, ending, clock.step);
        m_reporter.stepEntered(ending, clock.step);
    }
}

void MachineRun::moveClip(std::int64_t flicks)
{
    Clock& clock = m_header.clock;
    clock.time = std::min(clock.time + flicks, maxTime);
    clock.position += flicks * clock.speed;
    clock.step = m_reporter.stepsForward(clip(), clock.step, clock.position);
    if (state().readsKey || state().readsTime)
        m_header.settled = 0;
}

void MachineRun::ageTriggers(std::int64_t flicks)
{
    for (const std::uint32_t offset : m_machine.triggerOffsets) {
        const auto slot = readAt<TriggerSlot>(m_bytes, offset);
        if (slot != 0) {
            writeAt<TriggerSlot>(m_bytes, offset, slot - flicks > 1 ? slot - flicks : 0);
            m_header.settled = 0;
        }
    }
}

void MachineRun::planQuiet()
{
    Clock& clock = m_header.clock;
    clock.quietUntil = 0;
    if (m_header.settled == 0 || m_header.stage != Stage::Running)
        return;
    const std::int64_t until =
        std::min(endOfStep(clock, clip()), state().readsTime ? nextDueTime() : maxTime);
    if (until > clock.time)
        clock.quietUntil = until;
}

// The next time at which a rule that reads `time` may change its verdict. Conditions have no arithmetic, so
// that is when `time` passes 0 or the magnitude of another value in the rule. The result is a little early,
// to allow for rounding to a float.
std::int64_t MachineRun::nextDueTime() const
{
    const float now = secondsOf(m_header.clock);
    double soonest = now > 0 ? toSeconds(Flicks(maxTime)) : 0;
    const auto note = [&](float value) {
        if (std::fabs(value) >= now)
            soonest = std::min<double>(soonest, std::fabs(value));
    };
    for (const celb::Exit& exit : state().exits) {
        const Rule& rule = m_machine.rules[exit.rule];
        if (!rule.readsTime)
            continue;
        for (const Operation& operation : rule.condition)
            note(operation.constant);
        for (const ParameterId parameter : m_machine.info->rules[exit.rule].parameters)
            note(static_cast<float>(readSlot(m_bytes, m_machine.slots[parameter.index])));
        if (rule.readsKey)
            note(keyOf(m_header.clock, clip()));
    }
    return static_cast<std::int64_t>(soonest * (0.999999 * Flicks::period::den));
}

MachineRun::Entry MachineRun::settle(Moment moment)
{
    if (m_header.settled != 0 && !m_observer)
        return Entry::None;
    StateSet entered(m_machine.states.size());
    Entry entry = Entry::None;
    Verdict outcome = Verdict::Taken;
    for (std::uint32_t round = 0; outcome == Verdict::Taken; ++round) {
        const Rule* winner = m_judge.winner(state(), m_header.clock, clip());
        if (holds(winner, m_header.state))
            outcome = Verdict::Holds;
        else if (entered.contains(winner->to))
            outcome = Verdict::Cycle;
        if (m_observer)
            observe(winner, outcome, moment, round);
        if (outcome == Verdict::Taken) {
            take(*winner);
            entered.add(winner->to);
            entry = std::max(entry, winner->keepPhase ? Entry::KeepingPhase : Entry::FromStart);
        }
    }
    m_header.settled = outcome == Verdict::Holds ? 1 : 0;
    if (outcome == Verdict::Cycle)
        m_reporter.plain(Notice::Kind::Cycle, clip(), m_header.clock.step);
    if (entry != Entry::None)
        announce();
    return entry;
}

void MachineRun::take(const Rule& rule)
{
    m_reporter.events(rule.cues, clip(), m_header.clock.step);
    if (rule.steadyBit == 0) {
        for (const Operation& operation : rule.condition) {
            if (operation.kind == Operation::Kind::Trigger)
                writeAt<TriggerSlot>(m_bytes, operation.offset, 0);
        }
    }
    enter(rule.to, rule.keepPhase);
}

void MachineRun::enter(std::uint32_t state, bool keepPhase)
{
    const Clip& from = clip();
    m_header.state = static_cast<std::uint16_t>(state);
    m_header.settled = 0;
    m_state = &m_machine.states[state];
    m_clip = appearanceOf(m_machine, m_header).clip;
    turn();

    Clock& clock = m_header.clock;
    if (keepPhase) {
        const bool lapHadEnded = clock.position == from.length;
        carryPhase(m_machine, m_bytes, m_header, from);
        clock.time = 0;
        m_owesKeyEvents |= lapHadEnded && clock.position == 0;
    } else {
        clock = {0, 0, 0, speedOf(*m_state, m_bytes), 0};
        m_owesKeyEvents = true;
    }
}

void MachineRun::announce()
{
    m_reporter.entered(m_machine, m_header.state, clip(), m_header.clock.step);
    if (std::exchange(m_owesKeyEvents, false))
        m_reporter.stepEntered(clip(), 0);
}

bool MachineRun::anyAtEndRuleIsTrue() const
{
    return std::any_of(state().exits.begin(), state().exits.end(), [this](const celb::Exit& exit) {
        const Rule& rule = m_machine.rules[exit.rule];
        return rule.readsAtEnd && isTrue(rule);
    });
}

void MachineRun::observe(const Rule* winner, Verdict outcome, Moment moment, std::uint32_t round)
{
    const MachineView view(m_machine, m_bytes);
    writeAt(m_bytes, 0, m_header);
    auto exit = state().exits.begin();
    for (std::uint32_t index = 0; index < m_machine.rules.size(); ++index) {
        const Rule& rule = m_machine.rules[index];
        Verdict verdict = Verdict::NotForState;
        if (exit != state().exits.end() && exit->rule == index) {
            ++exit;
            if (&rule == winner)
                verdict = outcome;
            else
                verdict = isTrue(rule) ? Verdict::Outranked : Verdict::False;
        }
        m_observer(RuleVerdict{index, verdict, view, moment, round});
    }
}

} // namespace celwright::detail
