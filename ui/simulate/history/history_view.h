#pragma once

#include "simulate/history/history_geometry.h"
#include "simulate/simulation.h"
#include "widgets/gesture.h"

namespace cel::ui {

/// The recorded run: state spans, events and parameter curves. Dragging in it rewinds.
class HistoryView : public GestureWidget {
    Q_OBJECT

public:
    explicit HistoryView(Simulation& simulation);

    [[nodiscard]] const HistoryGeometry& lanes() const { return m_geometry; }

protected:
    std::unique_ptr<Gesture> beginGesture(const QMouseEvent& press) override;
    Hover hoverAt(QPointF position) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Scrub;

    void follow();
    /// The window whose lane is there, if it is open on that tick; or else empty.
    /// The lane of states at that height, if there are several to choose from.
    [[nodiscard]] std::optional<HistoryGeometry::Lane> statesAt(QPointF position) const;
    [[nodiscard]] QString windowAt(QPointF position, qint64 tick) const;

    Simulation& m_simulation;
    HistoryGeometry m_geometry;
};

} // namespace cel::ui
