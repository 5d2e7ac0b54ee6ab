// How a playground's choices are spelt in the project file.
#pragma once

#include "model/spelling.h"

namespace cel {

inline constexpr Spelling<Playground::Stage, 2> stageSpelling{{"platformer", "top-down"}};
inline constexpr Spelling<Playground::Move, 5> moveSpelling{{"left", "right", "up", "down", "jump"}};
inline constexpr Spelling<Playground::Feed, 3> feedSpelling{{"onGround", "vx", "vy"}};
inline constexpr Spelling<Playground::Quantity, 4> quantitySpelling{
    {"speed", "acceleration", "jumpSpeed", "gravity"}};

inline constexpr std::array playgroundFeeds{Playground::Feed::OnGround, Playground::Feed::Vx,
                                            Playground::Feed::Vy};

} // namespace cel
