#include "canvas/shrunk_image.h"

#include "base/parallel.h"
#include "canvas/sprite_painting.h"

#include <QPainter>

#include <cmath>

namespace cel::ui {
namespace {

constexpr qint64 mostPixelsKeptWhole = 2'000'000;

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
    if (scale > 0.5) {
        paintPixels(painter, view, image, {});
        return;
    }
    const int times = static_cast<int>(-std::log2(scale));
    const QImage small = halved(image, times);
    const double step = std::ldexp(1, times);
    const QSize size = (QSizeF(image.size()) * scale).toSize().expandedTo({1, 1});
    if (qint64{size.width()} * size.height() > mostPixelsKeptWhole) {
        const QRectF art = view.toArt(QRectF(painter.window()));
        const QRect shown = QRectF(art.topLeft() / step, art.size() / step).toAlignedRect() & small.rect();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        if (!shown.isEmpty())
            painter.drawImage(view.toWidget(QRectF(shown.topLeft() * step, QSizeF(shown.size()) * step)),
                              small, shown);
        return;
    }
    if (m_whole.size() != size) {
        m_whole = QImage(size, small.format());
        QPainter shrinking(&m_whole);
        shrinking.setCompositionMode(QPainter::CompositionMode_Source);
        shrinking.setRenderHint(QPainter::SmoothPixmapTransform);
        shrinking.drawImage(m_whole.rect(), small);
    }
    painter.drawImage(QRectF(view.toWidget(QPointF()), QSizeF(size) / ratio), m_whole);
}

} // namespace cel::ui
