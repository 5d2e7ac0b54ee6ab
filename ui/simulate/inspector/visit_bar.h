#pragma once

#include "simulate/simulation.h"
#include "widgets/gesture.h"

namespace cel::ui {

/// The states that the tick went through. Clicking one shows the verdicts as they were there.
class VisitBar : public GestureWidget {
    Q_OBJECT

public:
    explicit VisitBar(Simulation& simulation);

    [[nodiscard]] const QStringList& states() const { return m_states; }
    [[nodiscard]] QRect chipRect(qsizetype visit) const;

protected:
    std::unique_ptr<Gesture> beginGesture(const QMouseEvent& press) override;
    Hover hoverAt(QPointF position) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// -1 if there is none.
    [[nodiscard]] qsizetype visitAt(QPointF position) const;

    Simulation& m_simulation;
    QStringList m_states;
    qsizetype m_chosen = -1;
};

} // namespace cel::ui
