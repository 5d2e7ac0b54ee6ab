#include "slice/rulers.h"

#include "theme/painting.h"

#include <QtMath>

namespace cel::ui {
namespace {

struct Axis {
    int length;    // Of the ruler, in the widget's pixels.
    double origin; // Where art position 0 is on it.
    double scale;
    int cell;
    double markFrom;
    double markTo;
};

void paintRuler(QPainter& painter, const Axis& axis)
{
    constexpr double leastLabelGap = 56;
    constexpr int minorTicks = 4;
    painter.fillRect(0, 0, axis.length, rulerThickness, colors::panel);
    painter.fillRect(QRectF(axis.markFrom, 0, axis.markTo - axis.markFrom, rulerThickness),
                     colors::selection);

    qint64 step = axis.cell > 0 ? axis.cell : 16;
    while (step % 2 == 0 && static_cast<double>(step) * axis.scale > 4 * leastLabelGap)
        step /= 2;
    while (static_cast<double>(step) * axis.scale < leastLabelGap)
        step *= 2;
    const double gap = static_cast<double>(step) * axis.scale;
    for (int major = qFloor(-axis.origin / gap); axis.origin + major * gap < axis.length; ++major) {
        const double at = axis.origin + major * gap;
        for (int minor = 0; minor < minorTicks; ++minor) {
            const int height = minor == 0 ? rulerThickness / 2 + 2 : 4;
            painter.fillRect(qRound(at + gap * minor / minorTicks), rulerThickness - height, 1, height,
                             colors::disabled);
        }
        paintText(painter, {qRound(at) + 4, 1, qRound(gap), 14}, QString::number(major * step), colors::muted,
                  fonts::small());
    }
}

} // namespace

void paintRulers(QPainter& painter, const Viewport& view, QSize cell, const QRectF& highlight)
{
    const QPointF origin = view.toWidget(QPointF());
    const QRectF mark = view.toWidget(highlight);
    const QSize size = painter.window().size();
    paintRuler(painter, {size.width(), origin.x(), view.scale(), cell.width(), mark.left(), mark.right()});
    painter.save();
    painter.translate(rulerThickness, 0);
    painter.rotate(90);
    paintRuler(painter, {size.height(), origin.y(), view.scale(), cell.height(), mark.top(), mark.bottom()});
    painter.restore();
    painter.fillRect(0, 0, rulerThickness, rulerThickness, colors::panel);
}

} // namespace cel::ui
