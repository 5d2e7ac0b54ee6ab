// The one screen of the demo, in pixels with y down.
#pragma once

#include <celwright/celwright.hpp>

#include <array>

namespace demo {

inline constexpr int screenWidth = 320;
inline constexpr int screenHeight = 180;

/// The fox can jump up through these, and lands on their tops.
inline constexpr std::array<celwright::Rect, 4> ledges{
    {{0, 156, screenWidth, 24}, {40, 116, 64, 8}, {124, 80, 84, 8}, {228, 116, 64, 8}}};

inline constexpr celwright::Vec2 foxStart{24, 156};
inline constexpr std::array<celwright::Vec2, 3> slimeStarts{{{150, 156}, {270, 156}, {176, 80}}};
inline constexpr std::array<celwright::Vec2, 6> coinPlaces{
    {{72, 142}, {60, 98}, {84, 98}, {166, 30}, {248, 98}, {272, 98}}};

/// Calls `fill(rect, 0xRRGGBB)` for each patch of the scenery, from back to front.
template <class Fill>
void paintScenery(Fill fill)
{
    fill({0, 0, screenWidth, screenHeight}, 0x27304fU);
    for (int x = 0; x < screenWidth; x += 20)
        fill({x, 96 + x * x / 400 % 7 * 6, 20, screenHeight}, 0x2f3a5eU);
    for (const celwright::Rect& ledge : ledges) {
        fill(ledge, 0x5a4150U);
        fill({ledge.x, ledge.y, ledge.w, 3}, 0x4f9e6aU);
    }
}

} // namespace demo
