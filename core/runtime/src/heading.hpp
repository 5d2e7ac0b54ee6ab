#pragma once

#include <cmath>
#include <cstdint>

namespace celwright::detail {

/// The way that an instance last faced, as a state with 2, with 4 and with 8 directions would show it.
/// Directions count clockwise from right, with y down.
class Heading {
public:
    [[nodiscard]] bool isValid() const { return m_bits < 64; }

    /// `count` is 1, 2, 4 or 8.
    [[nodiscard]] std::uint32_t among(std::uint32_t count) const
    {
        // The choice among 2 takes bit 0, that among 4 the next two, and that among 8 the next three.
        return (m_bits >> (count == 8 ? 3 : count / 4)) & (count - 1);
    }

    /// Faces towards (x, y). Where that is ambiguous, as (0, 0) is, the old direction is kept.
    void turn(double x, double y)
    {
        const double across = std::isnan(x) ? 0 : std::fabs(x);
        const double down = std::isnan(y) ? 0 : std::fabs(y);
        if (across == 0 && down == 0)
            return;
        const std::uint32_t side = x < 0 ? 2 : 0;
        const std::uint32_t upright = y < 0 ? 3 : 1;
        const std::uint32_t ofTwo = across > 0 ? side / 2 : among(2);
        const std::uint32_t ofFour =
            down > across || (down == across && among(4) == upright) ? upright : side;

        constexpr double tanOfSixteenthTurn = 0.41421356237309503;
        std::uint32_t ofEight = side == 0 && upright == 3 ? 7 : side + upright;
        if (down < across * tanOfSixteenthTurn)
            ofEight = 2 * side;
        else if (across < down * tanOfSixteenthTurn)
            ofEight = 2 * upright;
        m_bits = static_cast<std::uint8_t>(ofTwo | ofFour << 1U | ofEight << 3U);
    }

private:
    std::uint8_t m_bits = 0;
};

} // namespace celwright::detail
