#pragma once

#include <array>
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
        return (m_bits >> shiftFor(count)) & (count - 1);
    }

    /// As turn(), but the choice among `count` stays while (x, y) is within an angle of it, given by its
    /// cosine.
    void turnBeyond(double x, double y, std::uint32_t count, double cosine)
    {
        constexpr double diagonal = 0.70710678118654757;
        constexpr std::array<double, 8> cosines{1, diagonal, 0, -diagonal, -1, -diagonal, 0, diagonal};
        const std::uint32_t held = among(count);
        const std::uint32_t eighth = held * 8 / count;
        turn(x, y);
        if (among(count) == held)
            return;
        const double across = std::isnan(x) ? 0 : x;
        const double down = std::isnan(y) ? 0 : y;
        if (across * cosines[eighth] + down * cosines[(eighth + 6) % 8] >
            cosine * std::sqrt(across * across + down * down))
            m_bits = static_cast<std::uint8_t>(m_bits ^ (among(count) ^ held) << shiftFor(count));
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
    // The choice among 2 takes bit 0, that among 4 the next two, and that among 8 the next three.
    static std::uint32_t shiftFor(std::uint32_t count) { return count == 8 ? 3 : count / 4; }

    std::uint8_t m_bits = 0;
};

} // namespace celwright::detail
