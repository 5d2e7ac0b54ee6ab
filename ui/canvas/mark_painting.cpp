#include "canvas/mark_painting.h"

#include "base/text.h"
#include "theme/painting.h"

namespace cel::ui {
namespace {

constexpr double armLength = 44;

void paintLabel(QPainter& painter, QPointF centre, const QString& label, QColor color)
{
    const QSizeF half = tagSize(label) / 2;
    const QRectF room =
        QRectF(painter.window()).adjusted(half.width(), half.height(), -half.width(), -half.height());
    if (room.adjusted(-40, -20, 40, 20).contains(centre))
        centre = {std::clamp(centre.x(), room.left(), std::max(room.left(), room.right())),
                  std::clamp(centre.y(), room.top(), std::max(room.top(), room.bottom()))};
    paintTag(painter, centre, label, color);
}

void paintBox(QPainter& painter, const QRectF& rect, QColor color, const QString& label, bool selected)
{
    painter.setPen(QPen(color, label.isEmpty() ? 1 : 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(colors::faded(color, selected ? 0.12 : 0.05));
    painter.drawRect(rect);
    if (!label.isEmpty())
        paintLabel(painter, rect.topLeft() + QPointF(tagSize(label).width() / 2 - 1, selected ? -16 : -11),
                   label, color);
    if (!selected)
        return;
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(Qt::white);
    for (const double x : {rect.left(), rect.center().x(), rect.right()}) {
        for (const double y : {rect.top(), rect.center().y(), rect.bottom()}) {
            if (QPointF(x, y) != rect.center())
                painter.drawRect(QRectF(x - 4, y - 4, 8, 8));
        }
    }
}

void paintPoint(QPainter& painter, const ShownMark& shown, QColor color, const QString& label, bool selected)
{
    const QPointF at = shown.rect.topLeft();
    const bool isLight = label.isEmpty();
    const QLineF arm(at, isLight ? at + (shown.tip() - at) / 3 : shown.tip());
    // An edge in the canvas's colour keeps it visible on any art.
    for (const QPen& pen : {QPen(colors::canvas, isLight ? 3.5 : 5), QPen(color, 2)}) {
        painter.setPen(pen);
        painter.drawLine(arm);
        painter.setBrush(colors::canvas);
        painter.drawEllipse(at, isLight ? 3 : 6, isLight ? 3 : 6);
        painter.setBrush(selected ? QColor(Qt::white) : color);
        if (!isLight)
            painter.drawEllipse(shown.tip(), selected ? 5 : 3.5, selected ? 5 : 3.5);
    }
    if (isLight)
        return;
    painter.setPen(Qt::NoPen);
    painter.drawEllipse(at, 2.5, 2.5);
    const bool armPointsDown = arm.dy() > armLength / 3;
    paintLabel(painter, at + QPointF(0, armPointsDown ? -22 : 22), label, color);
}

} // namespace

QPointF ShownMark::tip() const
{
    return rect.topLeft() + QLineF::fromPolar(armLength, -degrees).p2();
}

QList<ShownMark> shownMarks(const Viewport& view, const rt::Pose& pose)
{
    return shownMarks(view, {pose, {}, 0, {}});
}

QList<ShownMark> shownMarks(const Viewport& view, const rt::PlacedPose& placed)
{
    QList<ShownMark> marks;
    QHash<QString, qsizetype> seen;
    for (const rt::Box own : placed.pose.boxes()) {
        const rt::Box box = placed.place(own);
        const QString name = toQString(box.name);
        marks.append({{Mark::Kind::Box, name, seen[name]++},
                      view.toWidget(QRectF(box.rect.x, box.rect.y, box.rect.w, box.rect.h))});
    }
    for (const rt::Point own : placed.pose.points()) {
        const rt::Point point = placed.place(own);
        marks.append({{Mark::Kind::Point, toQString(point.name)},
                      view.toWidget(QRectF(point.x, point.y, 0, 0)),
                      point.angle});
    }
    return marks;
}

QColor colorOf(const Project& project, const Mark& mark)
{
    if (const MarkStyle* style = findNamed(project.marks, mark.name); style != nullptr && style->color)
        return *style->color;
    const auto has = [&](const char* word) { return mark.name.contains(word, Qt::CaseInsensitive); };
    if (mark.kind == Mark::Kind::Point)
        return colors::point;
    if (has("hit") || has("attack"))
        return colors::hit;
    if (has("body") || has("hurt"))
        return colors::body;
    constexpr std::size_t reserved = 3;
    return legible(
        colors::swatches.at(reserved + qChecksum(mark.name.toUtf8()) % (colors::swatches.size() - reserved)));
}

void paintMark(QPainter& painter, const ShownMark& shown, QColor color, const QString& label, bool selected)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (shown.isPoint())
        paintPoint(painter, shown, color, label, selected);
    else
        paintBox(painter, shown.rect, color, label, selected);
    painter.restore();
}

} // namespace cel::ui
