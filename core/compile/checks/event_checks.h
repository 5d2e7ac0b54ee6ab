#pragma once

#include "base/diagnostic.h"
#include "model/project.h"

namespace cel {

/// Wrong volumes, missing sounds and misspelt events. Each place leads to the event's first use.
void checkEvents(const Project& project, const QString& projectPath, Diagnostics& diagnostics);

} // namespace cel
