#pragma once

#include "base/diagnostic.h"
#include "compile/checks/rule_table.h"
#include "compile/checks/state_facts.h"

namespace cel {

/// Warns of states that are left when they should not be, or that get stuck. Its arguments must outlive it.
/// What the solver cannot decide gets no warning.
class ExitChecker {
public:
    /// `place` is the machine's.
    ExitChecker(const Machine& machine, const RuleTable& table, const QList<StateFacts>& facts,
                ConditionSolver& solver, const Place& place, Diagnostics& diagnostics);

    /// Warns of a final state that a rule can leave, or a `once` state that freezes.
    void checkState(qsizetype state);
    /// Warns if other rules swallow this rule's trigger, or block its way to a final state.
    void checkRule(qsizetype rule);

private:
    using Code = std::vector<celb::Instruction>;

    void checkStaysFinal(qsizetype state);
    bool revives(qsizetype rule, qsizetype state);
    void checkWayOut(qsizetype state);
    bool isLeftAtAWindow(qsizetype state);
    bool movesOnByItself(qsizetype state, const QList<qsizetype>& waysOut);
    void checkIsNotHeldBack(qsizetype rule);
    void checkTargetIsSeen(qsizetype rule);

    [[nodiscard]] bool names(qsizetype rule, qsizetype state) const;
    [[nodiscard]] Code lastingPartOf(qsizetype rule, bool windowsWereOpen) const;
    bool mayWin(qsizetype rule, qsizetype state, const ConditionSolver::Situation& situation);
    bool surelyCanWin(qsizetype rule, qsizetype state, ConditionSolver::Program meanwhile);
    void warnOfState(qsizetype state, const QString& cause);
    void warnOfRule(qsizetype rule, const QString& cause);

    const Machine& m_machine;
    const RuleTable& m_table;
    const QList<StateFacts>& m_facts;
    ConditionSolver& m_solver;
    const Place& m_place;
    Diagnostics& m_diagnostics;
    QList<QList<qsizetype>> m_entries; ///< The rules that lead to each state.
    /// Rules that cover their own target, and so keep it playing while they are true.
    QList<qsizetype> m_holders;
    qsizetype m_initial;
    bool m_anyStateRepeats;
};

} // namespace cel
