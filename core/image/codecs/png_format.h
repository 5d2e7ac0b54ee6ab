// What reading and writing PNG share.
#pragma once

#include <QByteArrayList>

#include <algorithm>

namespace cel::png {

inline constexpr const char* signature = "\x89PNG\r\n\x1a\n";

/// A chunk's length, type and checksum, in bytes.
inline constexpr qsizetype framing = 12;

struct Chunk {
    QByteArrayView whole; ///< In the bytes that it was read from.

    [[nodiscard]] QByteArrayView type() const { return whole.sliced(4, 4); }
    [[nodiscard]] QByteArrayView body() const { return whole.sliced(8, whole.size() - framing); }
    /// A capital marks a chunk that no reader may skip.
    [[nodiscard]] bool isCritical() const { return type()[0] < 'a'; }
    [[nodiscard]] bool isIntact() const;
};

QByteArray bigEndian(quint32 number);
/// With its length and its checksum. Its body is `parts`, joined.
void appendChunk(QByteArray& file, QByteArrayView type, const QByteArrayList& parts);
/// The same, on its own.
QByteArray spell(QByteArrayView type, QByteArrayView body);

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
