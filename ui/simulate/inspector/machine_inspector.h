#pragma once

#include "simulate/simulation.h"

#include <QStackedWidget>

namespace cel::ui {

class ParameterSection;
class RuleList;
class ScenarioChecker;
class ScenarioPage;

/// The Simulate workspace's inspector: a page each for the machine, its playground and its scenarios.
class MachineInspector : public QWidget {
    Q_OBJECT

public:
    /// Adds the commands of its pages, which apply when `isShown` says. Those of MachineCommands must exist.
    MachineInspector(Editor& editor, Simulation& simulation, const std::function<bool()>& isShown);

    void focusCondition();
    /// For the selected rule, which has just been added.
    void beginRule();
    void showPlayground();
    void showVariant(Id variant);

private:
    enum class Page : quint8 { Machine, Playground, Scenarios };

    void addCommands(const std::function<bool()>& isShown);
    QWidget* makeMachinePage();
    QWidget* makeTabs();
    void turnTo(Page page);

    Editor& m_editor;
    Simulation& m_simulation;
    ScenarioChecker* m_checker;
    QStackedWidget* m_pages = new QStackedWidget;
    QList<QAction*> m_tabs;
    ParameterSection* m_parameters = nullptr;
    RuleList* m_rules = nullptr;
    QWidget* m_variants = nullptr;
    ScenarioPage* m_scenarios = nullptr;
};

} // namespace cel::ui
