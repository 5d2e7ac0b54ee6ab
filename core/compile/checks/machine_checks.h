#pragma once

#include "base/diagnostic.h"
#include "model/project.h"

namespace cel {

/// Warns of what will play, but hardly as was meant: docs/checks.md has the list. Errors are the compiler's.
void checkMachines(const Project& project, const QString& projectPath, Diagnostics& diagnostics);

} // namespace cel
