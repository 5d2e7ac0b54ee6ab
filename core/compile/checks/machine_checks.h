#pragma once

#include "base/diagnostic.h"
#include "model/project.h"

namespace cel {

/// Warns of machines that compile but are probably wrong; docs/checks.md has the list. The compiler reports
/// errors.
void checkMachines(const Project& project, const QString& projectPath, Diagnostics& diagnostics);

} // namespace cel
