#pragma once

#include "art/art.h"

namespace cel {

/// Lets the character's part that plays a clip run a machine: the first that plays clips of the same art, or
/// else a new one from the template that suits them.
void giveMachine(Project& project, Id character, const Art& art);

} // namespace cel
