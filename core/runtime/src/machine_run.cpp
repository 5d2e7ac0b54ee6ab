#include "machine_run.hpp"

#include <cmath>

namespace celwright::detail {
namespace {

using celb::Op;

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

float applyUnary(Op op, float value)
{
    if (op == Op::Not)
        return value == 0 ? 1 : 0;
    return op == Op::Negate ? -value : std::fabs(value);
}

bool applyBinary(Op op, float left, float right)
{
    switch (op) {
    case Op::And:
        return left != 0 && right != 0;
    case Op::Or:
        return left != 0 || right != 0;
    case Op::Equal:
        return left == right;
    case Op::NotEqual:
        return left != right;
    case Op::Less:
        return left < right;
    case Op::LessOrEqual:
        return left <= right;
    case Op::Greater:
        return left > right;
    default:
        return left >= right;
    }
}

} // namespace

MachineRun::MachineRun(const Machine& machine, std::byte* bytes, const MachineView& view, Reporter& reporter,
                       RuleObserver observer)
    : m_machine(machine), m_bytes(bytes), m_view(view), m_reporter(reporter), m_observer(observer),
      m_header(readAt<InstanceHeader>(bytes))
{
}

void MachineRun::start(bool announceNow)
{
    begin();
    m_header.unannounced = announceNow ? 0 : 1;
    save();
}

void MachineRun::jumpTo(std::uint32_t state, bool announceNow)
{
    m_header.started = 1;
    enter(state);
    announce();
    m_header.unannounced = announceNow ? 0 : 1;
    save();
}

void MachineRun::update(std::int64_t flicks)
{
    if (m_header.started == 0)
        begin();
    else if (m_header.unannounced != 0)
        announce();
    m_header.unannounced = 0;

    if (!settle())
        spend(flicks);
    ageTriggers(flicks);
    save();
}

void MachineRun::begin()
{
    m_header.started = 1;
    enter(m_machine.initial);
    if (!settle())
        announce();
    ageTriggers(0);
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
    settle();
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
        if (anyAtEndRuleIsTrue() && settle())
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

void MachineRun::save()
{
    const bool restless = m_header.settled == 0 || m_header.unannounced != 0 || state().readsTime;
    m_header.clock.quietUntil = restless ? 0 : endOfStep(m_header.clock, clip());
    writeAt(m_bytes, 0, m_header);
}

// Returns whether a state was entered.
bool MachineRun::settle()
{
    if (m_header.settled != 0 && !m_observer)
        return false;
    StateSet entered(m_machine.states.size());
    bool enteredAny = false;
    Verdict outcome = Verdict::Taken;
    while (outcome == Verdict::Taken) {
        const Rule* winner = findWinner();
        if (winner == nullptr || (winner->to == m_header.state && !winner->restart))
            outcome = Verdict::Holds;
        else if (entered.contains(winner->to))
            outcome = Verdict::Cycle;
        if (m_observer)
            observe(winner, outcome);
        if (outcome == Verdict::Taken) {
            take(*winner);
            entered.add(winner->to);
            enteredAny = true;
        }
    }
    m_header.settled = outcome == Verdict::Holds ? 1 : 0;
    if (outcome == Verdict::Cycle)
        m_reporter.plain(Notice::Kind::Cycle, clip(), m_header.clock.step);
    if (enteredAny)
        announce();
    return enteredAny;
}

void MachineRun::take(const Rule& rule)
{
    m_reporter.events(rule.cues, clip(), m_header.clock.step);
    for (const celb::Instruction& instruction : rule.condition) {
        if (instruction.op != Op::Parameter)
            continue;
        const Slot slot = m_machine.slots[instruction.parameter];
        if (slot.type == ParameterType::Trigger)
            writeAt<TriggerSlot>(m_bytes, slot.offset, 0);
    }
    enter(rule.to);
}

void MachineRun::enter(std::uint32_t state)
{
    m_header.state = state;
    m_header.settled = 0;
    m_header.clock = {0, 0, 0, m_machine.states[state].speed, 0};
}

void MachineRun::announce()
{
    m_reporter.entered(m_machine, m_header.state);
    m_reporter.stepEntered(clip(), 0);
}

const Rule* MachineRun::findWinner() const
{
    for (const celb::Exit& exit : state().exits) {
        if (isTrue(m_machine.rules[exit.rule]))
            return &m_machine.rules[exit.rule];
    }
    return nullptr;
}

bool MachineRun::anyAtEndRuleIsTrue() const
{
    return std::any_of(state().exits.begin(), state().exits.end(), [this](const celb::Exit& exit) {
        const Rule& rule = m_machine.rules[exit.rule];
        return rule.readsAtEnd && isTrue(rule);
    });
}

// The loader has checked that the program stays within the stack.
bool MachineRun::isTrue(const Rule& rule) const
{
    std::array<float, celb::maxConditionStack> below;
    std::size_t depth = 0;
    float top = 1;
    for (const celb::Instruction& instruction : rule.condition) {
        switch (celb::operandCount(instruction.op)) {
        case 0:
            below[depth++] = top;
            top = valueOf(instruction);
            break;
        case 1:
            top = applyUnary(instruction.op, top);
            break;
        default:
            top = applyBinary(instruction.op, below[--depth], top) ? 1 : 0;
        }
    }
    return top != 0;
}

float MachineRun::valueOf(const celb::Instruction& instruction) const
{
    switch (instruction.op) {
    case Op::Parameter:
        return static_cast<float>(readSlot(m_bytes, m_machine.slots[instruction.parameter]));
    case Op::AtEnd:
        return m_header.clock.position == clip().length ? 1 : 0;
    case Op::Key:
        return static_cast<float>(clip().steps[m_header.clock.step].keyIndex);
    case Op::Time:
        return static_cast<float>(toSeconds(Flicks(m_header.clock.time)));
    default:
        return instruction.constant;
    }
}

void MachineRun::observe(const Rule* winner, Verdict outcome)
{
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
        m_observer(RuleVerdict{index, verdict, m_view});
    }
}

} // namespace celwright::detail
