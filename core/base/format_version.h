// How a JSON file of an earlier version of its format is read.
#pragma once

#include "base/json.h"

#include <span>

namespace cel {

/// Rewrites a file's tree from one version of its format to the next.
using Migration = void (*)(Json& root);

/// Brings `root` up to the present version, so that readers know no other. `steps[0]` turns version 1 into 2,
/// and so on; a file that states none is of version 1. A later or impossible version is an error.
bool migrate(Json& root, std::span<const Migration> steps, const QString& file, Diagnostics& diagnostics);

} // namespace cel
