#include "theme/painting.h"

#include "theme/stamps.h"

#include <QCoreApplication>
#include <QHash>
#include <QPixmapCache>
#include <QStaticText>

#include <cmath>

namespace cel::ui {
namespace {

struct ShapedText {
    QStaticText glyphs;
    int width = 0;
};

/// Shaping a text takes longer than drawing it, and the same few labels come again and again.
ShapedText shaped(const QString& text, const QFont& font, int room = INT_MAX)
{
    constexpr qsizetype mostKept = 2048;
    static QHash<std::pair<QString, std::pair<std::size_t, int>>, ShapedText> known;
    // Fonts must go before the application does.
    if (known.isEmpty())
        qAddPostRoutine([] { known.clear(); });
    if (known.size() > mostKept)
        known.clear();
    const std::pair key(text, std::pair(qHash(font), room));
    if (const auto found = known.constFind(key); found != known.cend())
        return *found;
    const QFontMetrics metrics(font);
    const QString shown = room == INT_MAX ? text : metrics.elidedText(text, Qt::ElideRight, room);
    ShapedText made{QStaticText(QString(shown).replace(u'\n', u' ')), metrics.horizontalAdvance(shown)};
    made.glyphs.setTextFormat(Qt::PlainText);
    made.glyphs.prepare({}, font);
    return *known.insert(key, made);
}

/// As WCAG defines it, from 1 to 21, with a plain gamma for the sRGB curve.
double contrastOf(QColor a, QColor b)
{
    const auto lightOf = [](QColor color) {
        constexpr double gamma = 2.2;
        return 0.05 + 0.2126 * std::pow(color.redF(), gamma) + 0.7152 * std::pow(color.greenF(), gamma) +
               0.0722 * std::pow(color.blueF(), gamma);
    };
    const double ratio = lightOf(a) / lightOf(b);
    return std::max(ratio, 1 / ratio);
}

void paintLabelled(QPainter& painter, QPointF centre, QSizeF size, double radius, const QString& text,
                   QColor fill)
{
    QRectF rect({}, size);
    rect.moveCenter(centre);
    paintRounded(painter, rect, fill, Qt::transparent, radius);
    const ShapedText shown = shaped(text, fonts::tag());
    painter.setFont(fonts::tag());
    painter.setPen(inkOn(fill));
    painter.drawStaticText(centre - QRectF({}, shown.glyphs.size()).center(), shown.glyphs);
}

} // namespace

bool isThemeDark()
{
    return colors::canvas.lightness() < colors::text.lightness();
}

QColor inkOn(QColor fill)
{
    return contrastOf(fill, colors::canvas) > contrastOf(fill, colors::text) ? colors::canvas : colors::text;
}

QColor legible(QColor color)
{
    constexpr double leastContrast = 4.5;
    const int step = isThemeDark() ? 10 : -10;
    QColor shown = color;
    for (int lightness = color.lightness() + step;
         contrastOf(shown, colors::canvas) < leastContrast && lightness >= 0 && lightness <= 255;
         lightness += step)
        shown = QColor::fromHsl(color.hslHue(), color.hslSaturation(), lightness).toRgb();
    return shown;
}

int textWidth(const QString& text, const QFont& font)
{
    return shaped(text, font).width;
}

int paintText(QPainter& painter, const QRect& area, const QString& text, QColor color, const QFont& font,
              Qt::Alignment side)
{
    ShapedText shown = shaped(text, font);
    if (shown.width > area.width())
        shown = shaped(text, font, area.width());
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
    paintStamp(painter, rect, {StampKey::Shape::Rounded, fill.rgba(), border.rgba(), radius},
               [&](QPainter& on, const QRectF& at) {
                   on.setBrush(fill);
                   on.setPen(border.alpha() > 0 ? QPen(border, 1) : QPen(Qt::NoPen));
                   const double inset = border.alpha() > 0 ? 0.5 : 0;
                   on.drawRoundedRect(at.adjusted(inset, inset, -inset, -inset), radius, radius);
               });
}

void paintCard(QPainter& painter, const QRectF& rect, bool selected)
{
    paintRounded(painter, rect, selected ? colors::selection : colors::card,
                 selected ? colors::accent : QColor(Qt::transparent));
}

void paintBadge(QPainter& painter, QPointF centre, qsizetype number, QColor fill)
{
    const QString text = QString::number(number);
    const double height = 18;
    paintLabelled(painter, centre, {std::max(height, tagSize(text).width() - 4), height}, height / 2, text,
                  fill);
}

QSizeF tagSize(const QString& text)
{
    return {shaped(text, fonts::tag()).width + 12.0, 18};
}

void paintTag(QPainter& painter, QPointF centre, const QString& text, QColor fill)
{
    paintLabelled(painter, centre, tagSize(text), 4, text, fill);
}

void paintDiamond(QPainter& painter, QPointF centre, double radius, QColor color)
{
    const QRectF rect(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    paintStamp(painter, rect, {StampKey::Shape::Diamond, color.rgba()}, [&](QPainter& on, const QRectF& at) {
        const auto [x, y] = std::pair(at.center().x(), at.center().y());
        on.setPen(Qt::NoPen);
        on.setBrush(color);
        on.drawPolygon(QPolygonF({{at.left(), y}, {x, at.top()}, {at.right(), y}, {x, at.bottom()}}));
    });
}

void paintBurst(QPainter& painter, QPointF centre, double radius, QColor color)
{
    constexpr int corners = 16;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner)
        star << centre +
                    QLineF::fromPolar(corner % 2 == 0 ? radius : radius / 2, 360.0 * corner / corners).p2();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(star);
    painter.restore();
}

void paintChecker(QPainter& painter, const QRectF& rect)
{
    const QString key = "checker " + colors::checkerDark.name() + colors::checkerLight.name();
    QPixmap tile;
    if (!QPixmapCache::find(key, &tile)) {
        constexpr int square = 12;
        QImage image(2 * square, 2 * square, QImage::Format_RGB32);
        image.fill(colors::checkerDark);
        QPainter squares(&image);
        squares.fillRect(0, 0, square, square, colors::checkerLight);
        squares.fillRect(square, square, square, square, colors::checkerLight);
        squares.end();
        tile = QPixmap::fromImage(image);
        QPixmapCache::insert(key, tile);
    }
    painter.setBrushOrigin(rect.topLeft());
    painter.fillRect(rect & painter.window(), QBrush(tile));
}

} // namespace cel::ui
