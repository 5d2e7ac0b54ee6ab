#pragma once

#include "base/json.h"
#include "model/machine.h"

namespace cel {

/// What a game needs to run a machine, in version 1 of the JSON export. The project file has a writer of its
/// own, so that nothing which is added there for the editor, or by hand, can reach a game.
Json shippedMachineJson(const Machine& machine);

} // namespace cel
