// Where a new rule goes among a machine's others, so that it can win.
#pragma once

#include "model/machine.h"

#include <functional>

namespace cel {

/// Inserts the rule before the first less urgent one that shares a state with it. Final states are added to
/// its `except`.
void insertRule(Machine& machine, Rule rule);

/// Changes a rule, adding to its `except` any final states that it newly covers. A rule that `isNew`, and is
/// still where insertRule() would put it, moves to suit the change.
void editRule(Machine& machine, Id rule, bool isNew, const std::function<void(Rule&)>& change);

} // namespace cel
