// Where a new rule goes among a machine's others, so that it can win.
#pragma once

#include "model/machine.h"

#include <functional>

namespace cel {

/// Puts it after the rules that are as urgent, and before the rest. It spares final states.
void insertRule(Machine& machine, Rule rule);

/// Changes a rule, sparing the final states that it comes to cover. One that `isNew`, and still lies where
/// insertRule() would put it, moves to the place that then suits it.
void editRule(Machine& machine, Id rule, bool isNew, const std::function<void(Rule&)>& change);

} // namespace cel
