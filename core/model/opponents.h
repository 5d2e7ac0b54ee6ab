// Machines name each other as opponents, on their playgrounds and in their saved scenarios.
#pragma once

#include "model/project.h"

#include <functional>

namespace cel {

/// The other machines that this one's playground and scenarios name, each once.
QList<Machine> opponentMachinesOf(const Project& project, const Machine& machine);

/// Changes a machine. Wherever it is an opponent, its name and those of its parts follow.
void editMachine(Project& project, Id machine, const std::function<void(Machine&)>& change);

} // namespace cel
