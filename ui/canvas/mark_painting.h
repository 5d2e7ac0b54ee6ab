#pragma once

#include "canvas/viewport.h"
#include "model/mark.h"
#include "model/project.h"

#include <celwright/placed_pose.hpp>

#include <QColor>

class QPainter;

namespace cel::ui {

/// A point or box where the runtime puts it, in the widget's pixels.
struct ShownMark {
    Mark mark;
    QRectF rect; ///< A point's has no size.
    double degrees = 0;

    [[nodiscard]] bool isPoint() const { return mark.kind == Mark::Kind::Point; }
    /// The knob that shows a point's angle.
    [[nodiscard]] QPointF tip() const;
};

/// Boxes and then points, which is the order in which to paint them.
QList<ShownMark> shownMarks(const Viewport& view, const rt::Pose& pose);
QList<ShownMark> shownMarks(const Viewport& view, const rt::PlacedPose& placed);

/// The project's colour for the mark's name, or else a default chosen by that name.
QColor colorOf(const Project& project, const Mark& mark);

/// With no label it is drawn lighter, for a stage.
void paintMark(QPainter& painter, const ShownMark& shown, QColor color, const QString& label,
               bool selected = false);

} // namespace cel::ui
