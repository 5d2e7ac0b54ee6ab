#pragma once

#include "compile/checks/state_facts.h"

namespace cel {

/// A machine's rules with their names looked up, for asking what can happen. It may hold errors: whatever
/// depends on those is taken to be possible.
class RuleTable {
public:
    struct Entry {
        CompiledCondition condition;
        qsizetype to = -1;       ///< -1 if unknown.
        QList<qsizetype> states; ///< The states that it covers, in order.
        bool readsTrigger = false;

        [[nodiscard]] bool covers(qsizetype state) const { return std::ranges::binary_search(states, state); }
        [[nodiscard]] bool isSound() const { return condition.error.isEmpty(); }
    };

    /// A rule that reads a window which is not among `windows` is not sound.
    RuleTable(const Machine& machine, const QStringList& windows);

    [[nodiscard]] const Entry& rule(qsizetype index) const { return m_rules[index]; }
    /// The rules that cover a state, in order.
    [[nodiscard]] const QList<qsizetype>& exits(qsizetype state) const { return m_exits[state]; }
    [[nodiscard]] bool namesUnknownState() const { return m_namesUnknownState; }

    /// What makes `rule` the winner in `state`.
    [[nodiscard]] std::vector<ConditionSolver::Demand> toWin(qsizetype rule, qsizetype state) const;

private:
    QList<Entry> m_rules;
    QList<QList<qsizetype>> m_exits;
    bool m_namesUnknownState = false;
};

/// Rules that lead round in a loop without time passing, for certain values of the parameters.
struct RuleCycle {
    QList<qsizetype> states;
    QList<qsizetype> rules; ///< The one that leaves each state.
    QString example;        ///< Values that cause the cycle; empty if any will do.
};

struct RuleCycles {
    QList<RuleCycle> found; ///< No two begin with the same rule.
    bool isComplete = true; ///< False if the search met a limit, so that there may be more.
};

RuleCycles findCycles(const Machine& machine, const RuleTable& table, const QList<StateFacts>& facts);

} // namespace cel
