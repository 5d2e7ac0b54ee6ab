#include "canvas/viewport.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cel::ui {
namespace {

constexpr std::array levels{1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 12.0, 1 / 8.0, 1 / 6.0, 1 / 4.0,
                            1 / 3.0,  1 / 2.0,  2 / 3.0,  1.0,      2.0,     3.0,     4.0,
                            5.0,      6.0,      8.0,      10.0,     12.0,    16.0,    20.0,
                            24.0,     32.0,     48.0,     64.0};

} // namespace

void Viewport::zoom(int steps, QPointF fixed)
{
    const QPointF art = (fixed - m_origin) / scale();
    // Fitting may have left the scale between two levels.
    const auto* from = steps > 0 ? std::upper_bound(levels.begin(), levels.end(), m_deviceScale) - 1
                                 : std::lower_bound(levels.begin(), levels.end(), m_deviceScale);
    m_deviceScale =
        levels.at(std::clamp<std::ptrdiff_t>(from - levels.begin() + steps, 0, levels.size() - 1));
    m_origin = fixed - art * scale();
}

void Viewport::fit(const QRectF& art, const QRectF& area, double largestScale)
{
    const double room = std::min({area.width() / std::max(art.width(), 1.0),
                                  area.height() / std::max(art.height(), 1.0), largestScale});
    const double exact = room * m_deviceRatio;
    m_deviceScale =
        std::clamp(m_isPixelArt && exact >= 1 ? std::floor(exact) : exact, levels.front(), levels.back());
    m_origin = area.center() - art.center() * scale();
}

} // namespace cel::ui
