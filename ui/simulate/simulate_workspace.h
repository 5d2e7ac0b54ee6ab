#pragma once

#include "shell/workspace.h"

#include <QMenu>

namespace cel::ui {

class ParameterSection;
class RuleList;
class Simulation;
class Stage;

/// Builds the selected machine, and runs it.
class SimulateWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit SimulateWorkspace(Editor& editor);

    [[nodiscard]] QWidget* inspector() const override { return m_inspector; }
    [[nodiscard]] PixelCanvas* canvas() const override;
    void deleteSelection() override;

private:
    void addBuildCommands();
    void addRunCommands();
    QWidget* makeBoardPanel();
    QWidget* makeStagePanel();
    QWidget* makeInspector();
    void addMachine();
    void fillStateMenu();
    void addStates(const QStringList& clips);
    void addRule();
    void shiftRule(int by);

    Document& m_document;
    Simulation* m_simulation;
    Stage* m_stage;
    QMenu* m_stateMenu = new QMenu(this);
    ParameterSection* m_parameters = nullptr;
    RuleList* m_rules = nullptr;
    QWidget* m_inspector = nullptr;
};

} // namespace cel::ui
