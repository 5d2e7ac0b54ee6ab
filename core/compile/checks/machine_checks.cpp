#include "compile/checks/machine_checks.h"

#include "compile/checks/exit_checks.h"
#include "compile/checks/window_checks.h"
#include "compile/compiler.h"
#include "model/condition_tokens.h"
#include "model/places.h"
#include "model/windows.h"

namespace cel {
namespace {

using Answer = ConditionSolver::Answer;
using Situation = ConditionSolver::Situation;

/// Rules count from 1.
QString numbersOf(const QList<qsizetype>& rules)
{
    QStringList numbers;
    for (const qsizetype rule : rules)
        numbers.append(QString::number(rule + 1));
    return numbers.join(", ");
}

class MachineChecker {
public:
    MachineChecker(const ClipsByName& clips, const Machine& machine, const QStringList& windows,
                   const QString& path, Diagnostics& diagnostics)
        : m_machine(machine), m_place{path, places::machine(machine.name), machine.id},
          m_diagnostics(diagnostics), m_table(machine, windows), m_solver(machine),
          m_situations(factsOf(machine, clips, windows)), m_windows(machine, clips, windows)
    {
        for (const Rule& rule : machine.rules)
            m_ledTo.insert(rule.to);
    }

    void run()
    {
        checkParametersAreUsed();
        checkStatesAreReached();
        ExitChecker exits(m_machine, m_table, m_situations, m_solver, m_place, m_diagnostics);
        for (qsizetype state = 0; state < m_machine.states.size(); ++state)
            exits.checkState(state);
        for (qsizetype rule = 0; rule < m_machine.rules.size(); ++rule) {
            const QStringList shut = m_windows.faultsOf(m_machine.rules[rule], m_table.rule(rule));
            for (const QString& fault : shut)
                warnOfRule(rule, fault);
            if (checkCanWin(rule, !shut.isEmpty()))
                exits.checkRule(rule);
            checkEqualities(rule);
        }
        const RuleCycles cycles = findCycles(m_machine, m_table, m_situations);
        for (const RuleCycle& cycle : cycles.found)
            report(cycle);
        if (m_solver.hasGivenUp() || !cycles.isComplete)
            m_diagnostics.note(m_place, Tr::tr("its rules are too intricate to check in full, so some that "
                                               "can never win, or that can cycle, may go unreported"));
    }

private:
    bool isPossible(const std::vector<ConditionSolver::Demand>& demands, const Situation& situation)
    {
        return m_solver.solve(demands, situation) != Answer::Impossible;
    }

    bool canWin(qsizetype rule, qsizetype state, const Situation& situation)
    {
        return m_solver.isExhausted() || isPossible(m_table.toWin(rule, state), situation);
    }

    void checkParametersAreUsed()
    {
        QSet<QString> used;
        QString errors; // A parameter that an error suggests was misspelt, and is not unused.
        for (const State& state : m_machine.states)
            used += {state.speedParameter, state.directions.x, state.directions.y};
        for (qsizetype rule = 0; rule < m_machine.rules.size(); ++rule) {
            for (const Token& token : tokenize(m_machine.rules[rule].when)) {
                if (token.kind == Token::Kind::Name)
                    used.insert(token.text.toString());
            }
            errors += m_table.rule(rule).condition.error;
        }
        for (const Parameter& parameter : m_machine.parameters) {
            // The compiler has already warned of a name that no condition can read.
            if (!used.contains(parameter.name) && isParameterName(parameter.name) &&
                !errors.contains(u'"' + parameter.name + u'"')) {
                m_diagnostics.warn(m_place.inside(places::parameter(parameter.name), parameter.id),
                                   Tr::tr("it is unused: no rule, speed or direction reads it"));
            }
        }
    }

    void checkStatesAreReached()
    {
        const qsizetype initial =
            m_machine.initial.isEmpty() ? 0 : namesOf(m_machine.states).indexOf(m_machine.initial);
        if (initial < 0 || m_machine.states.isEmpty() || m_table.namesUnknownState())
            return;
        std::vector<bool> reached(m_machine.states.size());
        reached[initial] = true;
        for (QList<qsizetype> pending{initial}; !pending.isEmpty();) {
            const qsizetype state = pending.takeLast();
            for (const qsizetype rule : m_table.exits(state)) {
                const qsizetype to = m_table.rule(rule).to;
                if (!reached[to] && canWin(rule, state, m_situations.at(state).atAnyTime)) {
                    reached[to] = true;
                    pending.append(to);
                }
            }
        }
        for (qsizetype state = 0; state < m_machine.states.size(); ++state) {
            if (!reached[state])
                warnOfState(state, whyUnreachable(state, initial));
        }
    }

    [[nodiscard]] QString whyUnreachable(qsizetype state, qsizetype initial) const
    {
        if (!m_ledTo.contains(m_machine.states[state].name))
            return Tr::tr("it is unreachable: no rule leads to it");
        return fill(Tr::tr("it is unreachable: no rules that can win lead to it from \"%1\""),
                    m_machine.states[initial].name);
    }

    /// False if it cannot. With `isExplained`, a likely cause has been reported already.
    bool checkCanWin(qsizetype rule, bool isExplained)
    {
        const RuleTable::Entry& entry = m_table.rule(rule);
        const auto winsIn = [&](qsizetype state) {
            return canWin(rule, state, m_situations.at(state).atAnyTime);
        };
        const bool namesNothing = entry.states.isEmpty() && (m_table.namesUnknownState() ||
                                                             m_machine.rules[rule].except.contains(anyState));
        if (!entry.isSound() || namesNothing || std::ranges::any_of(entry.states, winsIn))
            return true;
        if (!isExplained)
            warnOfRule(rule, fill(Tr::tr("this rule to \"%1\" can never win: %2"), m_machine.rules[rule].to,
                                  whyNever(rule)));
        return false;
    }

    QString whyNever(qsizetype rule)
    {
        const RuleTable::Entry& entry = m_table.rule(rule);
        if (entry.states.isEmpty())
            return Tr::tr("its \"except\" leaves it no state");
        QList<qsizetype> rivals;
        bool canBeTrue = false;
        for (const qsizetype state : entry.states) {
            const Situation& situation = m_situations.at(state).atAnyTime;
            if (!isPossible({{entry.condition.code, true}}, situation))
                continue;
            canBeTrue = true;
            const auto rival = std::ranges::find_if(m_table.exits(state), [&](qsizetype other) {
                return other < rule && m_table.rule(other).isSound() &&
                       !isPossible(
                           {{entry.condition.code, true}, {m_table.rule(other).condition.code, false}},
                           situation);
            });
            if (rival == m_table.exits(state).end())
                return Tr::tr("whenever it is true, so is one of the rules above it");
            if (!rivals.contains(*rival))
                rivals.append(*rival);
        }
        if (!canBeTrue)
            return Tr::tr("its condition cannot be true in the states that it covers");
        std::ranges::sort(rivals);
        return fill(rivals.size() == 1
                        ? Tr::tr("whenever it is true, so is rule %1, which comes first")
                        : Tr::tr("whenever it is true, so is one of rules %1, which come first"),
                    numbersOf(rivals));
    }

    void checkEqualities(qsizetype rule)
    {
        for (const auto& [builtIn, name] : {std::pair{celb::Op::Key, "key"}, {celb::Op::Time, "time"}}) {
            const auto isExact = [op = builtIn](const Comparison& it) {
                return it.op == celb::Op::Equal && (it.left.op == op || it.right.op == op);
            };
            if (std::ranges::any_of(comparisonsIn(m_table.rule(rule).condition.code), isExact))
                warnOfRule(rule,
                           fill(Tr::tr("== on %1 is missed if an update steps over the value; use >= or <="),
                                QString(name)));
        }
    }

    void report(const RuleCycle& cycle)
    {
        const QString when = cycle.example.isEmpty() ? Tr::tr("whatever the parameters are")
                                                     : fill(Tr::tr("while %1"), cycle.example);
        const qsizetype rule = cycle.rules.first();
        QStringList names;
        for (const qsizetype state : cycle.states + QList{cycle.states.first()})
            names.append(u'"' + m_machine.states[state].name + u'"');
        if (cycle.rules.size() > 1)
            warnOfRule(rule, fill(Tr::tr("rules %1 can cycle in no time, %2, %3"), numbersOf(cycle.rules),
                                  names.join(u" → "), when));
        else if (m_machine.rules[rule].keepPhase)
            warnOfRule(rule, fill(Tr::tr("its restart would cycle in state %1 %2; use a trigger"),
                                  names.first(), when));
        else
            warnOfRule(
                rule,
                fill(Tr::tr(
                         "its restart would cycle, and freeze state %1 on its first key, %2; use a trigger"),
                     names.first(), when));
    }

    void warnOfState(qsizetype index, const QString& cause)
    {
        const State& state = m_machine.states[index];
        m_diagnostics.warn(m_place.inside(places::state(state.name), state.id), cause);
    }

    void warnOfRule(qsizetype index, const QString& cause)
    {
        m_diagnostics.warn(m_place.inside(places::rule(index), m_machine.rules[index].id), cause);
    }

    const Machine& m_machine;
    const Place m_place;
    Diagnostics& m_diagnostics;
    const RuleTable m_table;
    ConditionSolver m_solver;
    const QList<StateFacts> m_situations;
    const WindowChecker m_windows;
    QSet<QString> m_ledTo; ///< The states that some rule leads to.
};

} // namespace

void checkMachines(const Project& project, const QString& projectPath, Diagnostics& diagnostics)
{
    const ClipsByName clips = clipsByName(project);
    const QStringList known = windowsOf(project);
    for (const Machine& machine : project.machines) {
        QStringList windows = windowsReadBy(machine);
        windows.removeIf([&](const QString& window) { return !known.contains(window); });
        if (machine.states.size() <= celb::maxStates && machine.parameters.size() <= celb::maxParameters)
            MachineChecker(clips, machine, windows, projectPath, diagnostics).run();
    }
}

} // namespace cel
