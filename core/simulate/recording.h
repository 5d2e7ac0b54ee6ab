// From a run in the playground to a saved scenario, and back.
#pragma once

#include "simulate/history.h"

#include <QSet>

namespace cel {

/// The inputs up to the history's cursor, with no name or trace. If the start of the run has been
/// dropped, it begins where a state is first entered.
SavedScenario recordScenario(const History& history);

/// Replaces the history's run with the scenario's. Inputs that the machine has no use for are left out.
void replayInto(History& history, const SavedScenario& scenario, const Physics& physics);

/// The rules, by index, that are taken at some tick of the run.
QSet<qsizetype> rulesTakenIn(const History& history);

} // namespace cel
