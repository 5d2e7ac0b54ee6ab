#include "compile/checks/rule_table.h"

#include "compile/compiler.h"
#include "model/windows.h"

namespace cel {
namespace {

/// Follows rules from state to state, as settling would, for as long as some values allow the whole path.
class CycleSearch {
public:
    CycleSearch(const Machine& machine, const RuleTable& table)
        : m_machine(machine), m_table(table), m_solver(machine), m_truths(machine.rules.size()),
          m_stepsLeft(2'000'000 + 1000 * machine.rules.size())
    {
    }

    RuleCycles run()
    {
        for (qsizetype state = 0; state < m_machine.states.size(); ++state)
            leave(state);
        return {m_found, m_stepsLeft >= 0 && !m_solver.hasGivenUp()};
    }

private:
    static constexpr qsizetype longestCycle = 64;

    void leave(qsizetype state)
    {
        const std::size_t depth = m_assumed.size();
        m_path.states.append(state);
        std::optional<bool> pathIsPossible; // Solved only if a rule leads on, which is rare.
        for (const qsizetype rule : m_table.exits(state)) {
            if (!m_table.rule(rule).isSound() || --m_stepsLeft < 0 || pathIsPossible == false)
                break;
            const std::optional<bool> known = m_truths[rule];
            if (known == false)
                continue;
            const bool isWayOn = leadsOn(rule, state);
            if (isWayOn && !pathIsPossible.has_value())
                pathIsPossible = isPossible();
            if (isWayOn && *pathIsPossible)
                take(rule);
            if (known)
                break;
            assume(rule, false);
        }
        m_path.states.removeLast();
        forgetDownTo(depth);
    }

    // Each cycle is searched for only from its lowest-numbered state, so that it is found once.
    [[nodiscard]] bool leadsOn(qsizetype rule, qsizetype state) const
    {
        const qsizetype to = m_table.rule(rule).to;
        const qsizetype first = m_path.states.first();
        if (to == state)
            return state == first && m_machine.rules[rule].restart;
        return to == first ||
               (to > first && !m_path.states.contains(to) && m_path.states.size() < longestCycle);
    }

    void take(qsizetype rule)
    {
        const std::size_t depth = m_assumed.size();
        if (!m_truths[rule])
            assume(rule, true);
        m_path.rules.append(rule);
        if (!m_reported.contains(m_path.rules.constFirst())) {
            if (const qsizetype to = m_table.rule(rule).to; to != m_path.states.constFirst()) {
                leave(to);
            } else if (isPossible()) {
                m_reported.insert(m_path.rules.constFirst());
                m_found.append({m_path.states, m_path.rules, m_solver.example()});
            }
        }
        m_path.rules.removeLast();
        forgetDownTo(depth);
    }

    void assume(qsizetype rule, bool truth)
    {
        m_truths[rule] = truth;
        m_assumed.push_back(rule);
    }

    void forgetDownTo(std::size_t depth)
    {
        for (; m_assumed.size() > depth; m_assumed.pop_back())
            m_truths[m_assumed.back()].reset();
    }

    bool isPossible()
    {
        if (m_solver.isExhausted())
            return false;
        std::vector<ConditionSolver::Demand> demands;
        demands.reserve(m_assumed.size());
        for (const qsizetype rule : m_assumed)
            demands.push_back({m_table.rule(rule).condition.code, *m_truths[rule]});
        std::ranges::stable_partition(demands, &ConditionSolver::Demand::truth);
        return m_solver.solve(demands, {.atEnd = false,
                                        .inputs = ConditionSolver::Inputs::NoTriggers,
                                        .justEntered = true}) == ConditionSolver::Answer::Possible;
    }

    const Machine& m_machine;
    const RuleTable& m_table;
    ConditionSolver m_solver;
    // The assumed truth of each rule. It is the same in every state on the path, as each has just been
    // entered.
    std::vector<std::optional<bool>> m_truths;
    qint64 m_stepsLeft;
    std::vector<qsizetype> m_assumed;
    RuleCycle m_path;
    QSet<qsizetype> m_reported;
    QList<RuleCycle> m_found;
};

} // namespace

RuleTable::RuleTable(const Machine& machine) : m_exits(machine.states.size())
{
    const auto states = stateIndicesOf(machine);
    const auto coverage = coverageOf(machine);
    const QStringList windows = windowsReadBy(machine);
    for (const Rule& rule : machine.rules) {
        Entry entry{compileCondition(rule.when, machine.parameters, windows), states.value(rule.to, -1), {}};
        m_namesUnknownState |= entry.to < 0 || rule.from.isEmpty();
        for (const QString& name : rule.from + rule.except)
            m_namesUnknownState |= !coverage.contains(name);
        for (const std::uint32_t state : statesOf(rule, coverage)) {
            m_exits[state].append(m_rules.size());
            entry.states.append(state);
        }
        entry.readsTrigger = std::ranges::any_of(entry.condition.code, [&](const celb::Instruction& it) {
            return isTrigger(it, machine.parameters);
        });
        m_rules.append(entry);
    }
}

std::vector<ConditionSolver::Demand> RuleTable::toWin(qsizetype rule, qsizetype state) const
{
    std::vector<ConditionSolver::Demand> demands{{m_rules[rule].condition.code, true}};
    for (const qsizetype earlier : m_exits[state]) {
        if (earlier < rule && m_rules[earlier].isSound())
            demands.push_back({m_rules[earlier].condition.code, false});
    }
    return demands;
}

RuleCycles findCycles(const Machine& machine, const RuleTable& table)
{
    return CycleSearch(machine, table).run();
}

} // namespace cel
