// A machine as the project file spells it.
#pragma once

#include "base/json_fields.h"
#include "model/machine.h"

namespace cel {

/// Leaves the name and the unknown fields to the caller.
Machine readMachine(Fields& fields);
/// What a project must list under "requires" if any rule has exceptions: a reader that skipped them would
/// play the machine wrongly.
inline constexpr const char* exceptFeature = "except";
bool hasExceptions(const Machine& machine);

Json machineJson(const Machine& machine);

} // namespace cel
