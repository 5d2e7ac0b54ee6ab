#include "canvas/shrunk_image.h"

#include "base/parallel.h"
#include "canvas/sprite_painting.h"

#include <QPainter>

#include <cmath>

namespace cel::ui {
namespace {

/// Of premultiplied pixels, two channels at a time.
QRgb meanOf(QRgb a, QRgb b, QRgb c, QRgb d)
{
    constexpr QRgb mask = 0x00ff00ff;
    const auto half = [&](int shift) {
        return (((a >> shift & mask) + (b >> shift & mask) + (c >> shift & mask) + (d >> shift & mask) +
                 0x00020002) >>
                    2 &
                mask)
               << shift;
    };
    return half(0) | half(8);
}

QImage halfOf(const QImage& image)
{
    QImage half((image.width() + 1) / 2, (image.height() + 1) / 2, QImage::Format_ARGB32_Premultiplied);
    const bool isStraight = image.format() != half.format();
    const auto read = [isStraight](QRgb pixel) {
        return isStraight && pixel != 0 && qAlpha(pixel) != 255 ? qPremultiply(pixel) : pixel;
    };
    uchar* bits = half.bits();
    forEachInParallel(half.height(), [&](qsizetype row) {
        const auto y = static_cast<int>(row);
        const QRgb* above = rowOf(image, 2 * y);
        const QRgb* below = rowOf(image, std::min(2 * y + 1, image.height() - 1));
        auto* out = reinterpret_cast<QRgb*>(bits + y * half.bytesPerLine());
        const int last = image.width() - 1;
        for (int x = 0; x <= last; x += 2) {
            const int next = std::min(x + 1, last);
            *out++ = meanOf(read(above[x]), read(above[next]), read(below[x]), read(below[next]));
        }
    });
    return half;
}

/// Fills `area` of the target with the image, which `placing` takes to the target's pixels. It goes by bands,
/// which share out over the cores, and stay in their caches to be premultiplied: Qt then smooths twice as
/// fast.
void smoothInto(QImage& target, const QRect& area, const QImage& image, const QTransform& placing)
{
    constexpr int bandHeight = 32;
    uchar* const bits = target.bits();
    forEachInParallel((area.height() + bandHeight - 1) / bandHeight, [&](qsizetype index) {
        const QRect band =
            area & QRect(area.x(), area.y() + static_cast<int>(index) * bandHeight, area.width(), bandHeight);
        QImage pixels(bits + band.y() * target.bytesPerLine() + band.x() * qsizetype{sizeof(QRgb)},
                      band.width(), band.height(), target.bytesPerLine(), target.format());
        pixels.fill(0);
        // With the neighbours that its edges are smoothed with.
        const QRect part =
            placing.inverted().mapRect(QRectF(band)).toAlignedRect().adjusted(-2, -2, 2, 2) & image.rect();
        if (part.isEmpty())
            return;
        QPainter painter(&pixels);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(placing.mapRect(QRectF(part)).translated(-band.topLeft()),
                          viewOf(image, part).convertToFormat(target.format()));
    });
}

} // namespace

QImage ShrunkImage::halved(const QImage& image, qsizetype times)
{
    while (m_halves.size() < times)
        m_halves.append(halfOf(m_halves.isEmpty() ? image : m_halves.constLast()));
    return times == 0 ? image : m_halves.at(times - 1);
}

void ShrunkImage::paint(QPainter& painter, const Viewport& view, const QImage& image)
{
    if (m_imageKey != image.cacheKey())
        clear();
    m_imageKey = image.cacheKey();
    const double ratio = painter.device()->devicePixelRatioF();
    const double scale = view.scale() * ratio;
    if (scale >= 1) {
        paintPixels(painter, view, image, {});
        return;
    }
    const int times = static_cast<int>(-std::log2(scale));
    const double rest = std::ldexp(scale, times);
    const QPointF corner = view.toWidget(QPointF()) * ratio;
    const QTransform placing(rest, 0, 0, rest, corner.x(), corner.y());
    const QSize room = (QSizeF(painter.window().size()) * ratio).toSize();
    const QRect area = QRectF(corner, QSizeF(image.size()) * scale).toAlignedRect() & QRect({}, room);
    if (area.isEmpty())
        return;
    const bool isResized = m_shown.size() != room;
    if (isResized)
        m_shown = QImage(room, QImage::Format_ARGB32_Premultiplied);
    if (const QRectF place(corner, QSizeF(scale, scale));
        std::exchange(m_firstPixel, place) != place || isResized)
        smoothInto(m_shown, area, halved(image, times), placing);
    painter.drawImage(QRectF(QPointF(area.topLeft()) / ratio, QSizeF(area.size()) / ratio), m_shown, area);
}

} // namespace cel::ui
