#include "image/map_pixels.h"

#include <cmath>

namespace cel {
namespace {

/// A copy in which `change` has been applied to each pixel that is not clear.
template <class Change>
QImage withDrawnPixels(const QImage& image, const Change& change)
{
    QImage result = clearImage(image.size());
    for (int y = 0; y < image.height(); ++y) {
        std::transform(rowOf(image, y), rowOf(image, y) + image.width(), rowOf(result, y),
                       [&](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : change(pixel); });
    }
    return result;
}

/// The mean of several normals is shorter than any of them.
QRgb withUnitLength(QRgb normal)
{
    constexpr double half = 127.5;
    const double x = qRed(normal) - half;
    const double y = qGreen(normal) - half;
    const double z = qBlue(normal) - half;
    const double scale = half / std::hypot(x, y, z);
    const auto channel = [scale](double value) { return qRound(half + value * scale); };
    return qRgb(channel(x), channel(y), channel(z));
}

} // namespace

QRgb blankOf(MapKind kind)
{
    return kind == MapKind::Normal ? qRgb(128, 128, 255) : qRgb(0, 0, 0);
}

PerMap<QImage> mirroredMaps(const PerMap<QImage>& maps)
{
    constexpr QRgb red = 0x00ff0000;
    return {withDrawnPixels(maps.normal.mirrored(true, false), [](QRgb normal) { return normal ^ red; }),
            maps.emission.mirrored(true, false)};
}

QImage withTurnedNormals(const QImage& map)
{
    return withDrawnPixels(map, [](QRgb normal) {
        return qRgba(qGreen(normal), 255 - qRed(normal), qBlue(normal), qAlpha(normal));
    });
}

QImage solidMap(const QImage& map, MapKind kind, const QImage& pixels)
{
    const QRgb blank = blankOf(kind);
    if (map.isNull())
        return withDrawnPixels(pixels, [blank](QRgb) { return blank; });
    const auto solid = [&](QRgb value, QRgb pixel) -> QRgb {
        if (qAlpha(value) == 0)
            return pixel == 0 ? 0 : blank;
        // A faint glow is a dim one, but a faint normal points the same way.
        return (kind == MapKind::Emission ? qPremultiply(value) : value) | ~RGB_MASK;
    };
    QImage result = clearImage(map.size());
    for (int y = 0; y < map.height(); ++y)
        std::transform(rowOf(map, y), rowOf(map, y) + map.width(), rowOf(pixels, y), rowOf(result, y), solid);
    return result;
}

void fillWithBlank(QImage& map, MapKind kind)
{
    const QRgb blank = blankOf(kind);
    for (int y = 0; y < map.height(); ++y)
        std::for_each_n(rowOf(map, y), map.width(), [blank](QRgb& it) { it = it == 0 ? blank : it | ~RGB_MASK; });
}

QImage untrimmedMap(const FrameImage& frame, MapKind kind)
{
    return frame.maps[kind].isNull() ? QImage() : FrameImage{frame.maps[kind], frame.offset, frame.size}.untrimmed();
}

QImage smoothlyScaledMap(const FrameImage& frame, MapKind kind, const FrameImage& scaled)
{
    if (frame.maps[kind].isNull() || scaled.isBlank())
        return {};
    // With the art's alpha, each value counts for as much as its pixel's colour does.
    QImage weighted = solidMap(frame.maps[kind], kind, frame.pixels);
    for (int y = 0; y < weighted.height(); ++y) {
        QRgb* row = rowOf(weighted, y);
        std::transform(row, row + weighted.width(), rowOf(frame.pixels, y), row,
                       [](QRgb value, QRgb pixel) { return (value & RGB_MASK) | (pixel & ~RGB_MASK); });
    }
    // Eight bits of premultiplied colour would not hold the direction at a faint edge.
    const QImage deep = allocated(FrameImage{weighted, frame.offset, frame.size}.untrimmed().convertToFormat(QImage::Format_RGBA64_Premultiplied));
    const QImage part = allocated(deep.scaled(scaled.size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                      .copy({scaled.offset, scaled.pixels.size()})
                                      .convertToFormat(QImage::Format_RGBA64)
                                      .convertToFormat(pixelFormat));
    return withDrawnPixels(part, [kind](QRgb value) {
        return kind == MapKind::Normal ? withUnitLength(value) : value | ~RGB_MASK;
    });
}

} // namespace cel
