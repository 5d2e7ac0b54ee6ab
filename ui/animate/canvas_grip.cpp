#include "animate/canvas_grip.h"

#include "widgets/gesture.h"

#include <QLineF>

namespace cel::ui {
namespace {

using Part = CanvasGrip::Part;

constexpr double pointReach = 9;

bool isWithinReach(const QRectF& rect, QPointF position)
{
    return rect.adjusted(-edgeReach, -edgeReach, edgeReach, edgeReach).contains(position);
}

CanvasGrip pointAt(QPointF position, const QList<ShownMark>& marks)
{
    CanvasGrip grip;
    for (const ShownMark& shown : marks) {
        if (shown.isPoint() && QLineF(position, shown.rect.topLeft()).length() <= pointReach)
            return {Part::Mark, shown};
        if (shown.isPoint() && QLineF(position, shown.tip()).length() <= pointReach)
            grip = {Part::Angle, shown};
    }
    return grip;
}

CanvasGrip smallestBoxAt(QPointF position, const QList<ShownMark>& marks)
{
    const auto areaOf = [](const ShownMark& shown) { return shown.rect.width() * shown.rect.height(); };
    CanvasGrip grip;
    for (const ShownMark& shown : marks) {
        if (!shown.isPoint() && isWithinReach(shown.rect, position) &&
            (grip.part == Part::Nothing || areaOf(shown) <= areaOf(grip.shown)))
            grip = {Part::Mark, shown};
    }
    return grip;
}

} // namespace

CanvasGrip CanvasGrip::at(QPointF position, Tool tool, const QList<ShownMark>& marks, const Mark& selected,
                          QPointF anchor)
{
    const bool selects = tool == Tool::Select;
    if (const CanvasGrip point = pointAt(position, marks);
        point.part != Part::Nothing && (selects || tool == Tool::Point))
        return point;
    for (const ShownMark& shown : marks) {
        if (shown.mark == selected && !shown.isPoint() && (selects || tool == Tool::Box) &&
            isWithinReach(shown.rect, position) && edgesNear(shown.rect, position))
            return {Part::Mark, shown, edgesNear(shown.rect, position)};
    }
    if ((selects || tool == Tool::Anchor) && QLineF(position, anchor).length() <= anchorReach)
        return {Part::Anchor};
    return selects ? smallestBoxAt(position, marks) : CanvasGrip();
}

} // namespace cel::ui
