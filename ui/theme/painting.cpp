#include "theme/painting.h"

#include <QCoreApplication>
#include <QHash>
#include <QStaticText>

namespace cel::ui {
namespace {

struct ShapedText {
    QStaticText glyphs;
    int width = 0;
};

/// Shaping a text takes longer than drawing it, and the same few labels come again and again.
ShapedText shaped(const QString& text, const QFont& font)
{
    constexpr qsizetype mostKept = 2048;
    static QHash<std::pair<QString, std::size_t>, ShapedText> known;
    // Fonts must go before the application does.
    if (known.isEmpty())
        qAddPostRoutine([] { known.clear(); });
    if (known.size() > mostKept)
        known.clear();
    const std::pair key(text, qHash(font));
    if (const auto found = known.constFind(key); found != known.cend())
        return *found;
    ShapedText made{QStaticText(QString(text).replace(u'\n', u' ')),
                    QFontMetrics(font).horizontalAdvance(text)};
    made.glyphs.setTextFormat(Qt::PlainText);
    made.glyphs.prepare({}, font);
    return *known.insert(key, made);
}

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
    ShapedText shown = shaped(text, font);
    if (shown.width > area.width())
        shown = shaped(QFontMetrics(font).elidedText(text, Qt::ElideRight, area.width()), font);
    const int spare = area.width() - shown.width;
    const int indent =
        side.testFlag(Qt::AlignRight) ? spare : (side.testFlag(Qt::AlignHCenter) ? spare / 2 : 0);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawStaticText(
        QPointF(area.x() + indent, area.y() + (area.height() - shown.glyphs.size().height()) / 2),
        shown.glyphs);
    return shown.width;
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
    return {shaped(text, fonts::tag()).width + 12.0, 18};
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
