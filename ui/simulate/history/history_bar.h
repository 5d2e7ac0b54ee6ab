#pragma once

#include "simulate/simulation.h"
#include "widgets/panels.h"

class QMenu;

namespace cel::ui {

/// The controls of the simulation's time, with the commands behind them.
class HistoryBar : public HeaderBar {
    Q_OBJECT

public:
    /// `isShown` says when its commands apply. `machine.play` and `scenario.save` must exist.
    HistoryBar(Editor& editor, Simulation& simulation, const std::function<bool()>& isShown);

private:
    void addCommands(const std::function<bool()>& isShown);
    void addPacingControls();
    void fillBreakMenu(QMenu& menu);

    Editor& m_editor;
    Simulation& m_simulation;
};

} // namespace cel::ui
