#pragma once

#include "base/json.h"

#include <celwright/placed_pose.hpp>

namespace cel {

/// As the game sees them: name → [x, y, degrees].
Json pointsJson(const celwright::Pose& pose);
Json pointsJson(const celwright::PlacedPose& placed);
/// As the game sees them: a list of `name`, `rect` and, if there are any, `properties`.
Json boxesJson(const celwright::Pose& pose);
Json boxesJson(const celwright::PlacedPose& placed);
/// The names of those that are open.
Json windowsJson(const celwright::Pose& pose);

} // namespace cel
