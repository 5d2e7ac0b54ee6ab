#pragma once

#include "canvas/pixel_canvas.h"
#include "simulate/simulation.h"

namespace cel::ui {

/// Shows the sprite that the simulation gives, under the name of its state; or why it is not running.
class Stage : public PixelCanvas {
    Q_OBJECT

public:
    Stage(Editor& editor, const Simulation& simulation);

protected:
    void paintContent(QPainter& painter) override;

private:
    const Document& m_document;
    const Simulation& m_simulation;
    QRectF m_bounds;
};

} // namespace cel::ui
