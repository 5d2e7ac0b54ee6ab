// What reading and writing PNG share.
#pragma once

#include <QtGlobal>

#include <algorithm>

namespace cel::png {

inline constexpr const char* signature = "\x89PNG\r\n\x1a\n";

/// PNG's own numbers for them.
enum class Filter : quint8 { None, Sub, Up, Average, Paeth };

/// The Paeth predictor in arithmetic of eight bits, which compilers can vectorise.
inline uchar paeth(uchar left, uchar up, uchar corner)
{
    const auto apart = [](uchar a, uchar b) { return static_cast<uchar>(std::max(a, b) - std::min(a, b)); };
    const uchar fromLeft = apart(up, corner);
    const uchar fromUp = apart(left, corner);
    const uchar fromCorner = (up >= corner) == (left >= corner) ? uchar{255} : apart(fromLeft, fromUp);
    const uchar nearer = fromLeft <= fromUp ? left : up;
    return std::min(fromLeft, fromUp) <= fromCorner ? nearer : corner;
}

/// Turns a QRgb into RGBA bytes that are read as a little-endian number, and back.
inline quint32 withRedAndBlueSwapped(quint32 pixel)
{
    return (pixel & 0xff00ff00U) | (pixel >> 16U & 0xffU) | (pixel & 0xffU) << 16U;
}

} // namespace cel::png
