#pragma once

#include "canvas/viewport.h"
#include "simulate/physics.h"

class QPainter;

namespace cel::ui {

/// Fills `area` with the stage: hills, floor and ledges, or a field seen from above.
void paintScenery(QPainter& painter, const QRect& area, const Viewport& view, const Physics& physics);

} // namespace cel::ui
