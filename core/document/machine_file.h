// A machine as the project file spells it.
#pragma once

#include "base/json_fields.h"
#include "model/machine.h"

namespace cel {

/// Leaves the name and the unknown fields to the caller.
Machine readMachine(Fields& fields);
Json machineJson(const Machine& machine);

} // namespace cel
