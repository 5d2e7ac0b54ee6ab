// The clip canvas's gestures. All work in whole pixels of the frame, and on every selected key; with several
// clips selected, on all of those.
#pragma once

#include "animate/clip_drag.h"
#include "canvas/viewport.h"

#include <QTransform>

namespace cel::ui {

/// Where a gesture began, and how the widget's pixels then mapped to those of the shown key's frame.
struct CanvasPress {
    Viewport view; ///< With the sprite's position at (0, 0).
    QPointF anchor;
    bool flipped;
    qsizetype key;
    QPointF position;
    double degrees = 0; ///< By which a carrier turns the sprite.

    [[nodiscard]] QPointF mirrored(QPointF offset) const
    {
        return {flipped ? -offset.x() : offset.x(), offset.y()};
    }
    [[nodiscard]] QPointF toFrame(QPointF widget) const
    {
        return anchor + mirrored(QTransform().rotate(-degrees).map(view.toArt(widget)));
    }
    /// An offset in the frame, as it lies on the canvas.
    [[nodiscard]] QPointF toCanvas(QPointF offset) const
    {
        return QTransform().rotate(degrees).map(mirrored(offset));
    }
    [[nodiscard]] QPoint travelTo(QPointF widget) const
    {
        return (toFrame(widget) - toFrame(position)).toPoint();
    }
};

/// Moves the selected point or box by `delta`, in the frame's pixels.
void moveMark(Project& project, const Selection& selection, const Art& art, QPointF delta);

/// Alt moves it for the selected keys alone.
class AnchorDrag : public ProjectDrag {
public:
    /// `shift` is told how far the anchor has gone on the canvas, in art pixels, so that the picture can stay
    /// put. `grabbed` is the spot of the frame that follows the mouse.
    AnchorDrag(Document& document, const CanvasPress& press, QPointF grabbed,
               std::function<void(QPointF)> shift);
    void cancel() override;

private:
    void edit(Project& project, Selection& selection, QPointF position,
              Qt::KeyboardModifiers modifiers) override;

    CanvasPress m_press;
    QPointF m_grabbed;
    std::function<void(QPointF)> m_shift;
};

/// Moves the selected point or box, or some of the box's edges, as they lie on the canvas. Shift keeps to one
/// axis.
class MarkDrag : public ProjectDrag {
public:
    MarkDrag(Document& document, const CanvasPress& press, Qt::Edges edges);

private:
    void edit(Project& project, Selection& selection, QPointF position,
              Qt::KeyboardModifiers modifiers) override;

    CanvasPress m_press;
    Qt::Edges m_edges;
};

/// Drags a carried part by moving the selected point, which becomes the selected keys' own.
class CarriedDrag : public ProjectDrag {
public:
    CarriedDrag(Document& document, const CanvasPress& press);

private:
    void edit(Project& project, Selection& selection, QPointF position,
              Qt::KeyboardModifiers modifiers) override;

    CanvasPress m_press;
};

/// Turns the selected point, which is at `centre` in the widget. Shift snaps to 15°.
class AngleDrag : public ProjectDrag {
public:
    AngleDrag(Document& document, const CanvasPress& press, QPointF centre);

private:
    void edit(Project& project, Selection& selection, QPointF position,
              Qt::KeyboardModifiers modifiers) override;

    CanvasPress m_press;
    QPointF m_centre;
};

/// Puts the selected point, or a new one, where the mouse was pressed. A drag aims it.
class PointPlacing : public ProjectDrag {
public:
    PointPlacing(Document& document, const CanvasPress& press);

private:
    void edit(Project& project, Selection& selection, QPointF position,
              Qt::KeyboardModifiers modifiers) override;

    CanvasPress m_press;
};

/// Draws a box, with the name of the selected one. A click puts it round the whole figure.
class BoxDrawing : public ProjectDrag {
public:
    BoxDrawing(Document& document, const CanvasPress& press);
    void move(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void finish() override;

private:
    void edit(Project& project, Selection& selection, QPointF position,
              Qt::KeyboardModifiers modifiers) override;
    /// `shift` is as a ClipReach's. None for a click on a key that shows nothing.
    [[nodiscard]] std::optional<QRectF> rectOn(const Key& key, QPointF position, QPointF shift) const;

    CanvasPress m_press;
    bool m_isDragged = false;
};

/// Adds the mouse's travel to the selected keys' motion. Shift keeps to one axis.
class MotionDrag : public ClipDrag {
public:
    /// Only the sprite's own flip mirrors motion, so that is the one that `press` must have.
    MotionDrag(Document& document, const CanvasPress& press);

private:
    void apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers) override;

    CanvasPress m_press;
};

} // namespace cel::ui
