#include "animate/canvas_gestures.h"

#include "document/selected_clips.h"
#include "model/edits.h"
#include "model/mark_edits.h"

#include <QLineF>

#include <cmath>

namespace cel::ui {
namespace {

struct CanvasGesture {
    Q_DECLARE_TR_FUNCTIONS(CanvasGesture)
};

/// Clockwise in the frame, above -180 and up to 180.
double angleOf(const CanvasPress& press, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    const double snap = modifiers.testFlag(Qt::ShiftModifier) ? 15 : 1;
    const double degrees =
        360 - std::round(QLineF(press.toFrame(from), press.toFrame(to)).angle() / snap) * snap;
    return degrees > 180 ? degrees - 360 : degrees;
}

QPoint draggedBy(const CanvasPress& press, QPointF position, Qt::KeyboardModifiers modifiers)
{
    QPoint delta = press.travelTo(position);
    if (modifiers.testFlag(Qt::ShiftModifier))
        (std::abs(delta.x()) < std::abs(delta.y()) ? delta.rx() : delta.ry()) = 0;
    return delta;
}

/// The edges of a box in the frame that lie nearest to these on the canvas.
Qt::Edges edgesInFrame(const CanvasPress& press, Qt::Edges onCanvas)
{
    const std::array clockwise{Qt::RightEdge, Qt::BottomEdge, Qt::LeftEdge, Qt::TopEdge};
    const int quarters = qRound(press.degrees / 90);
    Qt::Edges edges;
    for (int side = 0; side < 4; ++side)
        edges.setFlag(clockwise.at(press.flipped && side % 2 == 0 ? 2 - side : side),
                      onCanvas.testFlag(clockwise.at((side + quarters) % 4)));
    return edges;
}

QString dragText(const Document& document, Qt::Edges edges)
{
    if (document.selection().mark.kind == Mark::Kind::Point)
        return CanvasGesture::tr("Move Point");
    return edges ? CanvasGesture::tr("Resize Box") : CanvasGesture::tr("Move Box");
}

/// `wanted`, or the like of it if any selected clip has a point or box of that name.
QString unusedName(const Project& project, const Selection& selection, const Mark& wanted)
{
    QList<Mark> marks;
    for (const Id clip : selection.clips)
        marks += marksOf(*findById(project.clips, clip));
    return uniqueName(wanted.name, [&](const QString& name) { return marks.contains({wanted.kind, name}); });
}

} // namespace

void moveMark(Project& project, const Selection& selection, const Art& art, QPointF delta)
{
    editEach(project, reachOfMark(project, selection, art), [&](Clip& clip, const ClipReach& reach) {
        if (selection.mark.kind == Mark::Kind::Point)
            editPoint(clip, reach.keys, selection.mark, [&](Point& point) { point.position += delta; });
        else
            editBox(clip, reach.keys, selection.mark, [&](Box& box) { box.rect.translate(delta); });
    });
}

AnchorDrag::AnchorDrag(Document& document, const CanvasPress& press, QPointF grabbed,
                       std::function<void(QPointF)> shift)
    : ProjectDrag(document, CanvasGesture::tr("Move Anchor")), m_press(press), m_grabbed(grabbed),
      m_shift(std::move(shift))
{
}

void AnchorDrag::edit(Project& project, Selection& selection, QPointF position,
                      Qt::KeyboardModifiers modifiers)
{
    const QPointF delta = (m_press.anchor + m_press.toFrame(position) - m_grabbed).toPoint() - m_press.anchor;
    m_shift(m_press.toCanvas(delta));
    moveAnchors(project, selection, m_press.key, m_document.art(), delta,
                modifiers.testFlag(Qt::AltModifier));
}

void AnchorDrag::cancel()
{
    m_shift({});
    ProjectDrag::cancel();
}

MarkDrag::MarkDrag(Document& document, const CanvasPress& press, Qt::Edges edges)
    : ProjectDrag(document, dragText(document, edges)), m_press(press), m_edges(edgesInFrame(press, edges))
{
}

void MarkDrag::edit(Project& project, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers)
{
    const QPoint delta = draggedBy(m_press, position, modifiers);
    if (!m_edges) {
        moveMark(project, selection, m_document.art(), delta);
        return;
    }
    editEach(
        project, reachOfMark(project, selection, m_document.art()), [&](Clip& clip, const ClipReach& reach) {
            editBox(clip, reach.keys, selection.mark, [&](Box& box) { moveEdges(box.rect, m_edges, delta); });
        });
}

CarriedDrag::CarriedDrag(Document& document, const CanvasPress& press)
    : ProjectDrag(document, CanvasGesture::tr("Move Point")), m_press(press)
{
}

void CarriedDrag::edit(Project& project, Selection& selection, QPointF position,
                       Qt::KeyboardModifiers modifiers)
{
    const QPoint delta = draggedBy(m_press, position, modifiers);
    if (delta.isNull())
        return;
    modify(project.clips, selection.clip, [&](Clip& clip) {
        for (Key& key : clip.keys) {
            const Point* point = findPoint(clip, key, selection.mark);
            if (point != nullptr && selection.keys.contains(key.id))
                putPoint(key, {point->name, point->position + delta, point->degrees});
        }
    });
}

AngleDrag::AngleDrag(Document& document, const CanvasPress& press, QPointF centre)
    : ProjectDrag(document, CanvasGesture::tr("Turn Point")), m_press(press), m_centre(centre)
{
}

void AngleDrag::edit(Project& project, Selection& selection, QPointF position,
                     Qt::KeyboardModifiers modifiers)
{
    const double degrees = angleOf(m_press, m_centre, position, modifiers);
    editEach(project, reachOfMark(project, selection, m_document.art()),
             [&](Clip& clip, const ClipReach& reach) {
                 editPoint(clip, reach.keys, selection.mark, [&](Point& point) { point.degrees = degrees; });
             });
}

PointPlacing::PointPlacing(Document& document, const CanvasPress& press)
    : ProjectDrag(document, CanvasGesture::tr("Place Point")), m_press(press)
{
}

void PointPlacing::edit(Project& project, Selection& selection, QPointF position,
                        Qt::KeyboardModifiers modifiers)
{
    const bool isNew = selection.mark.kind != Mark::Kind::Point;
    if (isNew)
        selection.mark = {Mark::Kind::Point, unusedName(project, selection, {Mark::Kind::Point, "point"})};
    const Clip shown = *findById(project.clips, selection.clip);
    const Point* old = findPoint(shown, shown.keys.at(m_press.key), selection.mark);
    Point point{selection.mark.name, m_press.toFrame(m_press.position).toPoint(),
                old != nullptr ? old->degrees : 0};
    if (position != m_press.position)
        point.degrees = angleOf(m_press, m_press.position, position, modifiers);
    if (isNew ? selection.clips.size() > 1 : isMarkShared(project, selection)) {
        editEach(project, reachOfClips(project, selection, m_document.art()),
                 [&](Clip& clip, const ClipReach& reach) {
                     putPointOnClip(clip, {point.name, point.position + reach.shift, point.degrees});
                 });
        return;
    }
    modify(project.clips, selection.clip, [&](Clip& clip) {
        for (const Id key : std::as_const(selection.keys))
            modify(clip.keys, key, [&](Key& each) { putPoint(each, point); });
    });
}

BoxDrawing::BoxDrawing(Document& document, const CanvasPress& press)
    : ProjectDrag(document, CanvasGesture::tr("Draw Box")), m_press(press)
{
}

void BoxDrawing::move(QPointF position, Qt::KeyboardModifiers modifiers)
{
    m_isDragged = true;
    ProjectDrag::move(position, modifiers);
}

void BoxDrawing::finish()
{
    if (!m_isDragged)
        ProjectDrag::move(m_press.position, {});
    ProjectDrag::finish();
}

void BoxDrawing::edit(Project& project, Selection& selection, QPointF position,
                      Qt::KeyboardModifiers /*modifiers*/)
{
    const bool areSeveral = selection.clips.size() > 1;
    Mark mark{Mark::Kind::Box, m_isDragged ? "hit" : "body"};
    if (selection.mark.kind == Mark::Kind::Box)
        mark.name = selection.mark.name;
    else if (areSeveral)
        mark.name = unusedName(project, selection, mark);

    const auto drawOnClip = [&](Clip& clip, const ClipReach& reach) {
        const bool isShown = clip.id == selection.clip;
        const qsizetype key = isShown ? m_press.key : 0;
        if (const std::optional<QRectF> rect = rectOn(clip.keys.at(key), position, reach.shift)) {
            addBoxToClip(clip, {mark.name, *rect});
            if (isShown)
                selection.mark = markOf(clip, clip.keys.at(key), {mark.name, *rect});
        }
    };
    const auto drawOnKeys = [&](Clip& clip) {
        for (const Id id : std::as_const(selection.keys)) {
            const qsizetype key = indexOfId(clip.keys, id);
            if (const std::optional<QRectF> rect = rectOn(clip.keys.at(key), position, {})) {
                const Mark added = addBox(clip, key, {mark.name, *rect});
                if (key == m_press.key)
                    selection.mark = added;
            }
        }
    };
    if (areSeveral)
        editEach(project, reachOfClips(project, selection, m_document.art()), drawOnClip);
    else
        modify(project.clips, selection.clip, drawOnKeys);
}

std::optional<QRectF> BoxDrawing::rectOn(const Key& key, QPointF position, QPointF shift) const
{
    if (m_isDragged) {
        const QRectF rect = QRectF(QPointF(m_press.toFrame(m_press.position).toPoint()),
                                   QPointF(m_press.toFrame(position).toPoint()))
                                .normalized();
        return QRectF(rect.topLeft() + shift, rect.size().expandedTo({1, 1}));
    }
    const Frame* frame = m_document.art().frame(key.frame);
    if (frame == nullptr || frame->image.isBlank())
        return std::nullopt;
    return QRect(frame->image.offset, frame->image.pixels.size());
}

MotionDrag::MotionDrag(Document& document, const CanvasPress& press)
    : ClipDrag(document, CanvasGesture::tr("Set Motion")), m_press(press)
{
}

void MotionDrag::apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers)
{
    const QPoint delta = draggedBy(m_press, position, modifiers);
    for (const Id id : std::as_const(selection.keys))
        modify(clip.keys, id, [delta](Key& key) { key.move += delta; });
}

} // namespace cel::ui
