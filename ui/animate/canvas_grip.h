#pragma once

#include "animate/view_options.h"
#include "canvas/mark_painting.h"

namespace cel::ui {

/// What a press on the clip canvas takes hold of.
struct CanvasGrip {
    enum class Part : quint8 { Nothing, Anchor, Mark, Angle, Carried };
    static constexpr double anchorReach = 12;

    Part part = Part::Nothing;
    ShownMark shown{};
    Qt::Edges edges{}; ///< Of a box; none to move it whole.

    /// Small things win over large ones, and the selected box's edges over others. All in the widget's
    /// pixels.
    static CanvasGrip at(QPointF position, Tool tool, const QList<ShownMark>& marks, const Mark& selected,
                         QPointF anchor);
};

} // namespace cel::ui
