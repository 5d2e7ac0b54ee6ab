#pragma once

#include "art/art.h"

namespace cel {

/// Warns of skins whose frames do not line up, points that a carrier never has, and `behind` names that are
/// no character's part.
void checkCharacters(const Project& project, const Art& art, const QString& projectPath,
                     Diagnostics& diagnostics);

} // namespace cel
