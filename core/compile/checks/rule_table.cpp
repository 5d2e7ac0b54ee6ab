#include "compile/checks/rule_table.h"

#include "compile/compiler.h"

namespace cel {
namespace {

/// Windows beyond the end of `open` are shut.
std::vector<celb::Instruction> withWindows(std::vector<celb::Instruction> code, const QBitArray& open)
{
    for (celb::Instruction& instruction : code) {
        if (const qsizetype window = instruction.parameter; instruction.op == celb::Op::During)
            instruction = {celb::Op::Constant, 0, window < open.size() && open.testBit(window) ? 1.0F : 0.0F};
    }
    return code;
}

/// Follows rules from state to state, as settling would, for as long as some values allow the whole path.
class CycleSearch {
public:
    CycleSearch(const Machine& machine, const RuleTable& table, const QList<StateFacts>& facts)
        : m_machine(machine), m_table(table), m_facts(facts), m_solver(machine),
          m_truths(machine.rules.size()), m_stepsLeft(2'000'000 + 1000 * machine.rules.size())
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

    struct Assumption {
        qsizetype rule;
        bool truth;
        /// If the rule reads windows, its condition with those of one state filled in.
        std::vector<celb::Instruction> code;
    };

    void leave(qsizetype state)
    {
        const QList<ConditionSolver::KeyRun>& firstKeys = m_facts[state].firstKeys;
        if (firstKeys.isEmpty())
            leave(state, {});
        for (const ConditionSolver::KeyRun& key : firstKeys)
            leave(state, key.open);
    }

    void leave(qsizetype state, const QBitArray& open)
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
                take(rule, open);
            if (known)
                break;
            assume(rule, false, open);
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

    void take(qsizetype rule, const QBitArray& open)
    {
        const std::size_t depth = m_assumed.size();
        if (!m_truths[rule])
            assume(rule, true, open);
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

    void assume(qsizetype rule, bool truth, const QBitArray& open)
    {
        Assumption assumption{rule, truth, {}};
        if (const auto& code = m_table.rule(rule).condition.code; readsWindows(code))
            assumption.code = withWindows(code, open);
        else
            m_truths[rule] = truth;
        m_assumed.push_back(std::move(assumption));
    }

    void forgetDownTo(std::size_t depth)
    {
        for (; m_assumed.size() > depth; m_assumed.pop_back())
            m_truths[m_assumed.back().rule].reset();
    }

    bool isPossible()
    {
        if (m_solver.isExhausted())
            return false;
        std::vector<ConditionSolver::Demand> demands;
        demands.reserve(m_assumed.size());
        for (const Assumption& it : m_assumed)
            demands.push_back({it.code.empty() ? m_table.rule(it.rule).condition.code : it.code, it.truth});
        std::ranges::stable_partition(demands, &ConditionSolver::Demand::truth);
        return m_solver.solve(demands, {.atEnd = false,
                                        .inputs = ConditionSolver::Inputs::NoTriggers,
                                        .justEntered = true}) == ConditionSolver::Answer::Possible;
    }

    const Machine& m_machine;
    const RuleTable& m_table;
    const QList<StateFacts>& m_facts;
    ConditionSolver m_solver;
    // The assumed truth of each rule that reads no window. It is the same in every state on the path, as each
    // has just been entered.
    std::vector<std::optional<bool>> m_truths;
    qint64 m_stepsLeft;
    std::vector<Assumption> m_assumed;
    RuleCycle m_path;
    QSet<qsizetype> m_reported;
    QList<RuleCycle> m_found;
};

} // namespace

RuleTable::RuleTable(const Machine& machine, const QStringList& windows) : m_exits(machine.states.size())
{
    const auto states = stateIndicesOf(machine);
    const auto coverage = coverageOf(machine);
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

RuleCycles findCycles(const Machine& machine, const RuleTable& table, const QList<StateFacts>& facts)
{
    return CycleSearch(machine, table, facts).run();
}

} // namespace cel
