#pragma once

#include "base/diagnostic.h"
#include "model/project.h"

namespace cel {

/// Warns of each rule that compares `key` with the number of a key to which changed art has given another.
void checkMovedKeys(const Project& project, const QString& projectPath, Diagnostics& diagnostics);

} // namespace cel
