#include "compile/checks/exit_checks.h"

#include "model/machine_edits.h"
#include "model/places.h"

namespace cel {

ExitChecker::ExitChecker(const Machine& machine, const RuleTable& table, const QList<StateFacts>& facts,
                         ConditionSolver& solver, const Place& place, Diagnostics& diagnostics)
    : m_machine(machine), m_table(table), m_facts(facts), m_solver(solver), m_place(place),
      m_diagnostics(diagnostics), m_entries(machine.states.size()),
      m_initial(namesOf(machine.states).indexOf(initialStateOf(machine))),
      m_anyStateRepeats(std::ranges::any_of(facts, [](const StateFacts& it) { return !it.whenFinished; }))
{
    for (qsizetype rule = 0; rule < machine.rules.size(); ++rule) {
        const RuleTable::Entry& entry = table.rule(rule);
        if (entry.to < 0 || !entry.isSound())
            continue;
        m_entries[entry.to].append(rule);
        if (entry.covers(entry.to) && !entry.readsTrigger && !machine.rules[rule].restart &&
            !machine.states[entry.to].isFinal &&
            machine.rules[rule].from != QStringList{machine.rules[rule].to})
            m_holders.append(rule);
    }
}

void ExitChecker::checkState(qsizetype state)
{
    if (m_table.namesUnknownState())
        return;
    if (m_machine.states[state].isFinal)
        checkStaysFinal(state);
    else if (m_facts[state].whenFinished && !isLeftAtAWindow(state))
        checkWayOut(state);
}

void ExitChecker::checkRule(qsizetype rule)
{
    const RuleTable::Entry& entry = m_table.rule(rule);
    if (m_table.namesUnknownState() || !entry.isSound())
        return;
    const bool endsAll = m_machine.states[entry.to].isFinal && m_machine.rules[rule].from.contains(anyState);
    if (entry.readsTrigger || endsAll)
        checkIsNotHeldBack(rule);
    if (entry.readsTrigger)
        checkTargetIsSeen(rule);
}

void ExitChecker::checkStaysFinal(qsizetype state)
{
    for (const qsizetype rule : m_table.exits(state)) {
        if (!revives(rule, state))
            continue;
        const QString pattern =
            names(rule, state) ? Tr::tr("it is final, but rule %1 leads from it to \"%2\" unasked; take it "
                                        "out of that rule's \"from\"")
                               : Tr::tr("it is final, but rule %1 can revive it as \"%2\"; add it to that "
                                        "rule's \"except\"");
        warnOfState(state, fill(pattern, rule + 1, m_machine.rules[rule].to));
    }
}

bool ExitChecker::revives(qsizetype rule, qsizetype state)
{
    const RuleTable::Entry& entry = m_table.rule(rule);
    // A rule that names the state and reads a parameter is a deliberate respawn.
    const bool readsParameter =
        std::ranges::count(entry.condition.code, celb::Op::Parameter, &celb::Instruction::op) > 0;
    if (entry.to == state || !entry.isSound() || (names(rule, state) && readsParameter))
        return false;
    if (m_entries.at(state).isEmpty())
        return surelyCanWin(rule, state, {});
    // The condition that led to the state, such as `hp <= 0`, is assumed to stay true.
    return std::ranges::any_of(m_entries.at(state), [&](qsizetype wayIn) {
        return surelyCanWin(rule, state, lastingPartOf(wayIn, true)) ||
               (readsWindows(m_table.rule(wayIn).condition.code) &&
                surelyCanWin(rule, state, lastingPartOf(wayIn, false)));
    });
}

void ExitChecker::checkWayOut(qsizetype state)
{
    QList<qsizetype> waysOut;
    for (const qsizetype rule : m_table.exits(state)) {
        if (m_table.rule(rule).to == state || !mayWin(rule, state, *m_facts[state].whenFinished))
            continue;
        if (names(rule, state))
            return;
        waysOut.append(rule);
    }
    if (waysOut.isEmpty())
        warnOfState(state, Tr::tr("it plays once, and then has no way out; add a rule on atEnd, or mark "
                                  "the state as final"));
    // Where nothing repeats, as with a door, resting on a last key is how the machine waits.
    else if (m_anyStateRepeats && !movesOnByItself(state, waysOut))
        warnOfState(state,
                    fill(Tr::tr("it plays once, and then freezes, with no way out until rule %1 interrupts "
                                "it; add a rule from it on atEnd, or mark the state as final"),
                         waysOut.constFirst() + 1));
}

// No update steps over a window, so a rule that is always true in one ends the state before its clip ends.
bool ExitChecker::isLeftAtAWindow(qsizetype state)
{
    return std::ranges::any_of(m_table.exits(state), [&](qsizetype rule) {
        const RuleTable::Entry& entry = m_table.rule(rule);
        const auto mustLeaveIn = [&](const ConditionSolver::KeyRun& run) {
            const ConditionSolver::Situation there{.runs = {run}};
            return m_solver.solve({{entry.condition.code, false}}, there) ==
                       ConditionSolver::Answer::Impossible &&
                   mayWin(rule, state, there);
        };
        return entry.to != state && readsWindows(entry.condition.code) &&
               std::ranges::any_of(m_facts[state].atAnyTime.runs, mustLeaveIn);
    });
}

// Whether the finished state is left with no help from the game. None of `waysOut` names the state. A rule
// from its group, a fallback or a rule to the initial state must win without a trigger; any other rule must
// win with the parameters at their defaults.
bool ExitChecker::movesOnByItself(qsizetype state, const QList<qsizetype>& waysOut)
{
    using enum ConditionSolver::Inputs;
    const ConditionSolver::Situation& finished = *m_facts[state].whenFinished;
    return std::ranges::any_of(waysOut, [&](qsizetype rule) {
        const RuleTable::Entry& entry = m_table.rule(rule);
        const bool isOrdinary = entry.to == m_initial || entry.condition.code.empty() ||
                                !m_machine.rules[rule].from.contains(anyState);
        return mayWin(rule, state, finished.with(isOrdinary ? NoTriggers : Defaults));
    });
}

void ExitChecker::checkIsNotHeldBack(qsizetype rule)
{
    const RuleTable::Entry& entry = m_table.rule(rule);
    QList<qsizetype> rivals;
    QStringList states;
    for (const qsizetype holder : std::as_const(m_holders)) {
        const qsizetype state = m_table.rule(holder).to;
        // A rule from `*` to a state that plays once, such as dying, is meant to shut lesser ones out.
        const bool isOverride = m_machine.rules[holder].from.contains(anyState) &&
                                m_facts[state].whenFinished && !m_machine.states[entry.to].isFinal;
        if (holder < rule && state != entry.to && !isOverride && entry.covers(state) &&
            surelyCanWin(holder, state, entry.condition.code)) {
            rivals.append(holder);
            states.append(u'"' + m_machine.states[state].name + u'"');
        }
    }
    states.removeDuplicates();
    if (rivals.isEmpty())
        return;
    const QString pattern =
        entry.readsTrigger
            ? Tr::tr(
                  "its trigger is lost in %1, where an earlier rule holds; move it above rule %2, or leave "
                  "those states out with \"except\"")
            : Tr::tr("it is kept waiting in %1, where an earlier rule holds; move it above rule %2, or leave "
                     "those states out with \"except\"");
    warnOfRule(rule, fill(pattern, firstFew(states), rivals.constFirst() + 1));
}

void ExitChecker::checkTargetIsSeen(qsizetype rule)
{
    const qsizetype state = m_table.rule(rule).to;
    // A rule with events of its own may be meant to pass through.
    if (!m_facts[state].whenFinished || m_machine.states[state].isFinal ||
        !m_machine.rules[rule].events.isEmpty())
        return;
    const ConditionSolver::Situation entered{
        .lastKey = m_facts[state].atAnyTime.lastKey,
        .atEnd = false,
        .inputs = ConditionSolver::Inputs::NoTriggers,
        .justEntered = true,
        .runs = m_machine.rules[rule].keepPhase ? m_facts[state].atAnyTime.runs : m_facts[state].firstKeys};
    std::vector<ConditionSolver::Demand> noneIsTrue;
    QStringList leavers;
    for (const qsizetype exit : m_table.exits(state)) {
        if (!mayWin(exit, state, entered))
            continue;
        if (m_table.rule(exit).to == state || names(exit, state) || !m_table.rule(exit).isSound() ||
            m_solver.isExhausted())
            return;
        noneIsTrue.push_back({m_table.rule(exit).condition.code, false});
        leavers.append(QString::number(exit + 1));
    }
    if (leavers.isEmpty() || m_solver.solve(noneIsTrue, entered) != ConditionSolver::Answer::Impossible)
        return;
    const QString pattern =
        leavers.size() == 1
            ? Tr::tr("its trigger is lost, as rule %2 leaves \"%1\" before it is seen; add the "
                     "state to that rule's \"except\"")
            : Tr::tr("its trigger is lost, as rules %2 leave \"%1\" before it is seen; add the "
                     "state to their \"except\"");
    warnOfRule(rule, fill(pattern, m_machine.states[state].name, leavers.join(", ")));
}

bool ExitChecker::names(qsizetype rule, qsizetype state) const
{
    return m_machine.rules[rule].from.contains(m_machine.states[state].name);
}

// The rule's condition with its triggers and `atEnd`, which last only an instant, replaced by true. Its
// windows were those of the state that it left.
ExitChecker::Code ExitChecker::lastingPartOf(qsizetype rule, bool windowsWereOpen) const
{
    Code code = m_table.rule(rule).condition.code;
    for (celb::Instruction& instruction : code) {
        if (instruction.op == celb::Op::AtEnd || isTrigger(instruction, m_machine.parameters))
            instruction = {celb::Op::Constant, 0, 1};
        else if (instruction.op == celb::Op::During)
            instruction = {celb::Op::Constant, 0, windowsWereOpen ? 1.0F : 0.0F};
    }
    return code;
}

bool ExitChecker::mayWin(qsizetype rule, qsizetype state, const ConditionSolver::Situation& situation)
{
    return m_solver.isExhausted() ||
           m_solver.solve(m_table.toWin(rule, state), situation) != ConditionSolver::Answer::Impossible;
}

// Whether the solver finds values for which the rule wins and `meanwhile` is true.
bool ExitChecker::surelyCanWin(qsizetype rule, qsizetype state, ConditionSolver::Program meanwhile)
{
    if (m_solver.isExhausted())
        return false;
    std::vector<ConditionSolver::Demand> demands = m_table.toWin(rule, state);
    demands.insert(demands.begin(), {meanwhile, true});
    return m_solver.solve(demands, m_facts[state].atAnyTime) == ConditionSolver::Answer::Possible;
}

void ExitChecker::warnOfState(qsizetype state, const QString& cause)
{
    const State& it = m_machine.states[state];
    m_diagnostics.warn(m_place.inside(places::state(it.name), it.id), cause);
}

void ExitChecker::warnOfRule(qsizetype rule, const QString& cause)
{
    m_diagnostics.warn(m_place.inside(places::rule(rule), m_machine.rules[rule].id), cause);
}

} // namespace cel
