#include "animate/canvas_gestures.h"

#include "art/anchor_edits.h"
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

QString dragText(const Document& document, Qt::Edges edges)
{
    if (document.selection().mark.kind == Mark::Kind::Point)
        return CanvasGesture::tr("Move Point");
    return edges ? CanvasGesture::tr("Resize Box") : CanvasGesture::tr("Move Box");
}

} // namespace

void moveMark(Clip& clip, const Selection& selection, QPointF delta)
{
    if (selection.mark.kind == Mark::Kind::Point)
        editPoint(clip, selection.keys, selection.mark, [&](Point& point) { point.position += delta; });
    else
        editBox(clip, selection.keys, selection.mark, [&](Box& box) { box.rect.translate(delta); });
}

AnchorDrag::AnchorDrag(Document& document, const CanvasPress& press, QPointF grabbed,
                       std::function<void(QPointF)> shift)
    : ClipDrag(document, CanvasGesture::tr("Move Anchor")), m_press(press), m_grabbed(grabbed),
      m_shift(std::move(shift))
{
}

void AnchorDrag::apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers)
{
    const QPointF delta = (m_press.anchor + m_press.toFrame(position) - m_grabbed).toPoint() - m_press.anchor;
    m_shift(m_press.mirrored(delta));
    moveAnchor(clip, selection.keys, m_press.key, m_document.art(), delta,
               modifiers.testFlag(Qt::AltModifier));
}

void AnchorDrag::cancel()
{
    m_shift({});
    ClipDrag::cancel();
}

MarkDrag::MarkDrag(Document& document, const CanvasPress& press, Qt::Edges edges)
    : ClipDrag(document, dragText(document, edges)), m_press(press), m_edges(edges)
{
    if (press.flipped) {
        m_edges.setFlag(Qt::LeftEdge, edges.testFlag(Qt::RightEdge));
        m_edges.setFlag(Qt::RightEdge, edges.testFlag(Qt::LeftEdge));
    }
}

void MarkDrag::apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers)
{
    QPoint delta = m_press.travelTo(position);
    if (modifiers.testFlag(Qt::ShiftModifier))
        (std::abs(delta.x()) < std::abs(delta.y()) ? delta.rx() : delta.ry()) = 0;
    if (m_edges)
        editBox(clip, selection.keys, selection.mark, [&](Box& box) { moveEdges(box.rect, m_edges, delta); });
    else
        moveMark(clip, selection, delta);
}

AngleDrag::AngleDrag(Document& document, const CanvasPress& press, QPointF centre)
    : ClipDrag(document, CanvasGesture::tr("Turn Point")), m_press(press), m_centre(centre)
{
}

void AngleDrag::apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers)
{
    editPoint(clip, selection.keys, selection.mark,
              [&](Point& point) { point.degrees = angleOf(m_press, m_centre, position, modifiers); });
}

PointPlacing::PointPlacing(Document& document, const CanvasPress& press)
    : ClipDrag(document, CanvasGesture::tr("Place Point")), m_press(press)
{
}

void PointPlacing::apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers)
{
    const auto isTaken = [&](const QString& name) {
        return marksOf(clip).contains({Mark::Kind::Point, name});
    };
    if (selection.mark.kind != Mark::Kind::Point)
        selection.mark = {Mark::Kind::Point, uniqueName("point", isTaken)};
    const Point* old = findPoint(clip, clip.keys.at(m_press.key), selection.mark);
    Point point{selection.mark.name, m_press.toFrame(m_press.position).toPoint(),
                old != nullptr ? old->degrees : 0};
    if (position != m_press.position)
        point.degrees = angleOf(m_press, m_press.position, position, modifiers);
    for (const Id key : std::as_const(selection.keys))
        modify(clip.keys, key, [&](Key& each) { putPoint(each, point); });
}

BoxDrawing::BoxDrawing(Document& document, const CanvasPress& press)
    : ClipDrag(document, CanvasGesture::tr("Draw Box")), m_press(press)
{
}

void BoxDrawing::move(QPointF position, Qt::KeyboardModifiers modifiers)
{
    m_isDragged = true;
    ClipDrag::move(position, modifiers);
}

void BoxDrawing::finish()
{
    if (!m_isDragged)
        ClipDrag::move(m_press.position, {});
    ClipDrag::finish();
}

void BoxDrawing::apply(Clip& clip, Selection& selection, QPointF position,
                       Qt::KeyboardModifiers /*modifiers*/)
{
    Box box{selection.mark.kind == Mark::Kind::Box ? selection.mark.name
                                                   : QString(m_isDragged ? "hit" : "body"),
            QRectF(QPointF(m_press.toFrame(m_press.position).toPoint()),
                   QPointF(m_press.toFrame(position).toPoint()))
                .normalized()};
    box.rect.setSize(box.rect.size().expandedTo({1, 1}));
    for (const Id id : std::as_const(selection.keys)) {
        const qsizetype key = indexOfId(clip.keys, id);
        const Frame* frame = m_document.art().frame(clip.keys.at(key).frame);
        if (!m_isDragged && (frame == nullptr || frame->image.isBlank()))
            continue;
        if (!m_isDragged)
            box.rect = QRect(frame->image.offset, frame->image.pixels.size());
        const Mark added = addBox(clip, key, box);
        if (key == m_press.key)
            selection.mark = added;
    }
}

} // namespace cel::ui
