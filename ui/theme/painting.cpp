#include "theme/painting.h"

namespace cel::ui {
namespace {

void paintLabelled(QPainter& painter, QPointF centre, QSizeF size, double radius, const QString& text,
                   QColor fill, QColor ink)
{
    QRectF rect({}, size);
    rect.moveCenter(centre);
    paintRounded(painter, rect, fill, Qt::transparent, radius);
    painter.setFont(fonts::tag());
    painter.setPen(ink);
    painter.drawText(rect, Qt::AlignCenter, text);
}

} // namespace

int paintText(QPainter& painter, const QRect& area, const QString& text, QColor color, const QFont& font,
              Qt::Alignment side)
{
    const QFontMetrics measure(font);
    const QString shown = measure.horizontalAdvance(text) <= area.width()
                              ? text
                              : measure.elidedText(text, Qt::ElideRight, area.width());
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
    return measure.horizontalAdvance(shown);
}

void paintRounded(QPainter& painter, const QRectF& rect, QColor fill, QColor border, double radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(border.alpha() > 0 ? QPen(border, 1) : QPen(Qt::NoPen));
    const double inset = border.alpha() > 0 ? 0.5 : 0;
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintCard(QPainter& painter, const QRectF& rect, bool selected)
{
    paintRounded(painter, rect, selected ? colors::selection : colors::card,
                 selected ? colors::accent : QColor(Qt::transparent));
}

void paintBadge(QPainter& painter, QPointF centre, qsizetype number, QColor fill, QColor ink)
{
    const QString text = QString::number(number);
    const double height = 18;
    paintLabelled(painter, centre, {std::max(height, tagSize(text).width() - 4), height}, height / 2, text,
                  fill, ink);
}

QSizeF tagSize(const QString& text)
{
    return {QFontMetrics(fonts::tag()).horizontalAdvance(text) + 12.0, 18};
}

void paintTag(QPainter& painter, QPointF centre, const QString& text, QColor fill)
{
    paintLabelled(painter, centre, tagSize(text), 4, text, fill,
                  qGray(fill.rgb()) > 100 ? colors::canvas : colors::text);
}

void paintChecker(QPainter& painter, const QRectF& rect)
{
    static const QImage tile = [] {
        constexpr int square = 12;
        QImage image(2 * square, 2 * square, QImage::Format_RGB32);
        image.fill(colors::checkerDark);
        QPainter squares(&image);
        squares.fillRect(0, 0, square, square, colors::checkerLight);
        squares.fillRect(square, square, square, square, colors::checkerLight);
        return image;
    }();
    painter.setBrushOrigin(rect.topLeft());
    painter.fillRect(rect & painter.window(), QBrush(tile));
}

} // namespace cel::ui
