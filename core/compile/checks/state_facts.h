#pragma once

#include "compile/checks/condition_solver.h"

namespace cel {

/// What a state's clips, in any variant, allow of the built-ins.
struct StateFacts {
    ConditionSolver::Situation atAnyTime;
    std::optional<ConditionSolver::Situation> whenFinished; ///< If it plays once.
};

/// One for each of the machine's states.
QList<StateFacts> factsOf(const Machine& machine, const QHash<QString, const Clip*>& clips);

} // namespace cel
