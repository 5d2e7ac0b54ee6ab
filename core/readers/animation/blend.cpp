#include "readers/animation/blend.h"

#include "image/frame_image.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cel {
namespace {

int divided(int value, int divisor)
{
    if (value == 0)
        return 0;
    return value >= divisor ? 255 : (value * 255 + divisor / 2) / divisor;
}

int screen(int back, int front)
{
    return back + front - scaled(back, front);
}

int hardLight(int back, int front)
{
    return front < 128 ? scaled(back, 2 * front) : screen(back, 2 * front - 255);
}

int softLight(int backLevel, int frontLevel)
{
    const double back = backLevel / 255.0;
    const double strength = 2 * (frontLevel / 255.0) - 1;
    const double lit = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : std::sqrt(back);
    const double change = strength <= 0 ? strength * back * (1 - back) : strength * (lit - back);
    return static_cast<int>(std::lround((back + change) * 255));
}

int blendChannel(BlendMode mode, int back, int front)
{
    switch (mode) {
    case BlendMode::Multiply:
        return scaled(back, front);
    case BlendMode::Screen:
        return screen(back, front);
    case BlendMode::Overlay:
        return hardLight(front, back);
    case BlendMode::Darken:
        return std::min(back, front);
    case BlendMode::Lighten:
        return std::max(back, front);
    case BlendMode::Dodge:
        return divided(back, 255 - front);
    case BlendMode::Burn:
        return 255 - divided(255 - back, front);
    case BlendMode::HardLight:
        return hardLight(back, front);
    case BlendMode::SoftLight:
        return softLight(back, front);
    case BlendMode::Difference:
        return std::abs(back - front);
    case BlendMode::Exclusion:
        return back + front - 2 * scaled(back, front);
    case BlendMode::Addition:
        return std::min(back + front, 255);
    case BlendMode::Subtract:
        return std::max(back - front, 0);
    case BlendMode::Divide:
        return divided(back, front);
    default:
        return front;
    }
}

/// Red, green and blue, from 0 to 1.
using Shares = std::array<double, 3>;

Shares sharesOf(QRgb color)
{
    return {qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0};
}

double luminosityOf(const Shares& color)
{
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

double saturationOf(const Shares& color)
{
    return std::ranges::max(color) - std::ranges::min(color);
}

Shares withSaturation(Shares color, double saturation)
{
    const double least = std::ranges::min(color);
    const double range = saturationOf(color);
    for (double& share : color)
        share = range > 0 ? (share - least) * saturation / range : 0;
    return color;
}

Shares withLuminosity(Shares color, double wanted)
{
    const double shift = wanted - luminosityOf(color);
    for (double& share : color)
        share += shift;
    const double gray = luminosityOf(color);
    const auto [least, most] = std::ranges::minmax(color);
    for (double& share : color) {
        if (least < 0 && gray > least)
            share = gray + (share - gray) * gray / (gray - least);
        if (most > 1 && most > gray)
            share = gray + (share - gray) * (1 - gray) / (most - gray);
    }
    return color;
}

Shares blendShares(BlendMode mode, const Shares& back, const Shares& front)
{
    switch (mode) {
    case BlendMode::Hue:
        return withLuminosity(withSaturation(front, saturationOf(back)), luminosityOf(back));
    case BlendMode::Saturation:
        return withLuminosity(withSaturation(back, saturationOf(front)), luminosityOf(back));
    case BlendMode::Color:
        return withLuminosity(front, luminosityOf(back));
    default:
        return withLuminosity(back, luminosityOf(front));
    }
}

template <class Combine>
QRgb byChannel(QRgb back, QRgb front, int alpha, const Combine& combine)
{
    return qRgba(combine(qRed(back), qRed(front)), combine(qGreen(back), qGreen(front)),
                 combine(qBlue(back), qBlue(front)), alpha);
}

/// The mode's colour, with the alpha of `front`.
QRgb blendColor(BlendMode mode, QRgb back, QRgb front)
{
    if (!mixesChannels(mode))
        return byChannel(back, front, qAlpha(front), [&](int b, int f) { return blendChannel(mode, b, f); });
    const Shares color = blendShares(mode, sharesOf(back), sharesOf(front));
    const auto level = [](double share) { return std::clamp(static_cast<int>(255 * share), 0, 255); };
    return qRgba(level(color[0]), level(color[1]), level(color[2]), qAlpha(front));
}

/// `front` must not be clear.
QRgb over(QRgb back, QRgb front)
{
    const int alpha = screen(qAlpha(back), qAlpha(front));
    return byChannel(back, front, alpha, [&](int b, int f) { return b + (f - b) * qAlpha(front) / alpha; });
}

/// Both have the same alpha.
QRgb mix(QRgb from, QRgb to, int share)
{
    return byChannel(from, to, qAlpha(from), [&](int a, int b) { return a + scaled(b - a, share); });
}

QRgb blendPixel(QRgb back, QRgb pixel, BlendMode mode, int opacity)
{
    const int alpha = scaled(qAlpha(pixel), opacity);
    if (alpha == 0)
        return back;
    const QRgb front = qRgba(qRed(pixel), qGreen(pixel), qBlue(pixel), alpha);
    if (qAlpha(back) == 0 || (mode == BlendMode::Normal && alpha == 255))
        return front;
    const QRgb plain = over(back, front);
    if (mode == BlendMode::Normal)
        return plain;
    // The mode counts only as far as there is a backdrop for it to work on.
    const QRgb blended = over(back, blendColor(mode, back, front));
    return mix(mix(plain, blended, qAlpha(back)), blended, scaled(qAlpha(back), alpha));
}

} // namespace

void blendPixels(const QImage& pixels, QImage& target, QPoint at, BlendMode mode, int opacity)
{
    const QRect area = QRect(at, pixels.size()) & target.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        QRgb* back = rowOf(target, y) + area.left();
        const QRgb* front = rowOf(pixels, y - at.y()) + (area.left() - at.x());
        for (int x = 0; x < area.width(); ++x)
            back[x] = blendPixel(back[x], front[x], mode, opacity);
    }
}

} // namespace cel
