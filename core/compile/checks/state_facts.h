#pragma once

#include "compile/checks/condition_solver.h"

namespace cel {

/// The values that `key` and `atEnd` can take in a state, over the clips of all its variants.
struct StateFacts {
    ConditionSolver::Situation atAnyTime;
    std::optional<ConditionSolver::Situation> whenFinished; ///< If it plays once.
};

/// One for each of the machine's states.
QList<StateFacts> factsOf(const Machine& machine, const QHash<QString, const Clip*>& clips);

} // namespace cel
