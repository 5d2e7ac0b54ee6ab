#pragma once

#include "context/workspace.h"

class QSplitter;

namespace cel::ui {

class GraphView;
class MachineCommands;
class MachineInspector;
class Simulation;
class Stage;

/// Builds the selected machine, plays it, and shows what it did.
class SimulateWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit SimulateWorkspace(Editor& editor);

    [[nodiscard]] QWidget* inspector() const override;
    [[nodiscard]] PixelCanvas* canvas() const override;
    void deleteSelection() override;
    void selectAll() override;

private:
    void revealPart(Id part);
    void addSceneryCommand(const std::function<bool()>& isShown);
    void addOpponentCommands(const std::function<bool()>& isShown);
    void addPlayCommands(const std::function<bool()>& isShown);
    void gatherSubmenus();
    QSplitter* makePanels(const std::function<bool()>& isShown);
    QWidget* makeEmptyState();
    QWidget* makeGraphPanel();
    QWidget* makeStagePanel();

    Document& m_document;
    Simulation* m_simulation;
    GraphView* m_graph;
    Stage* m_stage;
    MachineCommands* m_commands = nullptr;
    MachineInspector* m_inspector = nullptr;
};

} // namespace cel::ui
