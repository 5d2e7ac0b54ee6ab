#pragma once

#include "canvas/viewport.h"
#include "simulate/simulation.h"

class QPainter;

namespace cel::ui {

/// For a sprite whose anchor is at a point of the stage.
Viewport viewFrom(const Viewport& stage, QPointF anchor);

/// The pixels that a fighter covers at the history's cursor, in the widget.
QRectF fighterRect(const Viewport& stage, const Simulation& simulation, qsizetype fighter);

/// The fighters, their effects and their contacts, at the history's cursor. The simulation must be running.
void paintFight(QPainter& painter, const Viewport& stage, const Simulation& simulation,
                const Document& document, bool showsShapes);

} // namespace cel::ui
