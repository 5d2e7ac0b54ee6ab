// Blending of straight-alpha pixels, rounded as Aseprite rounds.
#pragma once

#include <QImage>

namespace cel {

/// Numbered as in Aseprite's files.
enum class BlendMode : quint8 {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// Whether the mode works on whole colours, and not channel by channel.
constexpr bool mixesChannels(BlendMode mode)
{
    return mode >= BlendMode::Hue && mode <= BlendMode::Luminosity;
}

/// `value` × `share` / 255, rounded.
constexpr int scaled(int value, int share)
{
    const int product = value * share + 128;
    return (product + (product >> 8)) >> 8;
}

/// Draws `pixels` at `at`, leaving out what falls outside `target`. Opacity is from 0 to 255.
void blendPixels(const QImage& pixels, QImage& target, QPoint at, BlendMode mode = BlendMode::Normal,
                 int opacity = 255);

} // namespace cel
