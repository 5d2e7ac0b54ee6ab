#pragma once

#include "base/diagnostic.h"
#include "model/project.h"

namespace cel {

/// Reports wrong volumes, missing sounds and misspelt events, each at the event's first use, and each use
/// that lacks the event's point.
void checkEvents(const Project& project, const QString& projectPath, Diagnostics& diagnostics);

} // namespace cel
