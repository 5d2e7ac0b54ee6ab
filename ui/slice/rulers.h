#pragma once

#include "canvas/viewport.h"

class QPainter;

namespace cel::ui {

inline constexpr int rulerThickness = 20;

/// Along the top and the left of the painter's widget, in art pixels. Labels fall on multiples of `cell`
/// where they can, and `highlight` is marked on both.
void paintRulers(QPainter& painter, const Viewport& view, QSize cell, const QRectF& highlight);

} // namespace cel::ui
