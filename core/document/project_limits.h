#pragma once

#include "base/diagnostic.h"
#include "model/project.h"

namespace cel {

/// Reports a project that has more of some part than can be opened.
bool isWithinLimits(const Project& project, const QString& path, Diagnostics& diagnostics);

/// The same for one that is about to be saved as `bytes`, so that no file is written that cannot be read.
bool canBeReopened(const Project& project, const QByteArray& bytes, const QString& path,
                   Diagnostics& diagnostics);

} // namespace cel
