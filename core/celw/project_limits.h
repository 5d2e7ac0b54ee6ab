#pragma once

#include "base/json.h"
#include "model/project.h"

namespace cel {

/// Reports a project file that has more of some part than can be opened.
bool isWithinLimits(const Json& root, const QString& path, Diagnostics& diagnostics);

/// The same for a project that is about to be saved as `bytes`, so that no file is written that cannot be
/// read.
bool canBeReopened(const Project& project, const QByteArray& bytes, const QString& path,
                   Diagnostics& diagnostics);

} // namespace cel
