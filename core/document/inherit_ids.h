#pragma once

#include "model/project.h"

namespace cel {

/// Gives the parts of a project that was read again the ids that they had in `earlier`, so that views keep
/// their place. Parts are matched by name, and keys and rules by position.
void inheritIds(Project& project, const Project& earlier);

} // namespace cel
