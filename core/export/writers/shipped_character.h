// Skins and characters as the JSON export has them. As with machines, nothing of the editor's reaches a game.
#pragma once

#include "art/art.h"
#include "base/json.h"

namespace cel {

/// Each with its counterparts spelt out, so that a game need know nothing of sources.
Json shippedSkinsJson(const Project& project, const Art& art);
Json shippedCharacterJson(const Character& character);

} // namespace cel
