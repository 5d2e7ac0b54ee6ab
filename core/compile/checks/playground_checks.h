#pragma once

#include "base/diagnostic.h"
#include "model/project.h"

namespace cel {

/// Warns of what is wrong with opponents and saved inputs. No game sees those, so none of it stops an export.
void checkPlaygrounds(const Project& project, const QString& projectPath, Diagnostics& diagnostics);

} // namespace cel
