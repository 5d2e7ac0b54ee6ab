#include "art/frame_look.h"

namespace cel {
namespace {

constexpr int tilesEachWay = 4;
constexpr qsizetype lookSize = 2 * tilesEachWay * tilesEachWay;

QRect tileOf(QSize frame, int column, int row)
{
    const auto corner = [frame](int x, int y) {
        return QPoint(frame.width() * x / tilesEachWay, frame.height() * y / tilesEachWay);
    };
    return {corner(column, row), corner(column + 1, row + 1) - QPoint(1, 1)};
}

} // namespace

// Saved in projects, so it must never change.
QByteArray lookOf(const FrameImage& image)
{
    QByteArray look;
    for (int index = 0; index < tilesEachWay * tilesEachWay; ++index) {
        const QRect tile = tileOf(image.size, index % tilesEachWay, index / tilesEachWay);
        const QRect drawn = tile.isEmpty() ? QRect() : tile.translated(-image.offset) & image.pixels.rect();
        qint64 covered = 0;
        quint32 sum = 0;
        for (int y = drawn.top(); y <= drawn.bottom(); ++y) {
            const QRgb* row = rowOf(image.pixels, y);
            for (int x = drawn.left(); x <= drawn.right(); ++x) {
                covered += row[x] != 0 ? 1 : 0;
                // Clear pixels add nothing, so the sum does not depend on the trim.
                sum += (row[x] ^ (row[x] >> 15U)) *
                       static_cast<quint32>(2 * (x + image.offset.x() + 8191 * (y + image.offset.y())) + 1);
            }
        }
        const qint64 area = std::max<qint64>(qint64{tile.width()} * tile.height(), 1);
        look.append(static_cast<char>((255 * covered + area - 1) / area))
            .append(static_cast<char>(sum * 0x9E3779B1U >> 24U));
    }
    return look;
}

double likeness(const QByteArray& look, const QByteArray& other)
{
    constexpr double sameShape = 0.8;
    constexpr double coverageTolerance = 24;
    if (look.size() != lookSize || other.size() != lookSize)
        return 0;
    double score = 0;
    int drawnTiles = 0;
    for (qsizetype at = 0; at < lookSize; at += 2) {
        if (look[at] == 0 && other[at] == 0)
            continue;
        ++drawnTiles;
        const int difference = std::abs(static_cast<uchar>(look[at]) - static_cast<uchar>(other[at]));
        const bool untouched = difference == 0 && look[at + 1] == other[at + 1];
        score += untouched ? 1 : sameShape * std::max(0.0, 1 - difference / coverageTolerance);
    }
    return drawnTiles > 0 ? score / drawnTiles : 0;
}

} // namespace cel
