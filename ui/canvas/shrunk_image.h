#pragma once

#include "canvas/viewport.h"

#include <QImage>

class QPainter;

namespace cel::ui {

/// Draws a large image at any scale, smoothly and at a cost that goes by the widget's size. It keeps copies
/// at a half, a quarter and so on, made when first needed, which together take a third of the image's memory.
class ShrunkImage {
public:
    /// With the image's corner at (0, 0) in art pixels.
    void paint(QPainter& painter, const Viewport& view, const QImage& image);
    void clear() { *this = {}; }

private:
    QImage halved(const QImage& image, qsizetype times);

    qint64 m_imageKey = 0;
    QList<QImage> m_halves;
    QImage m_shown;      ///< What was last painted, in the device's pixels.
    QRectF m_firstPixel; ///< Where the image's first pixel lay in that.
};

} // namespace cel::ui
