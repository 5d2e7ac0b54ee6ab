#pragma once

#include "simulate/inspector/scenario_checker.h"
#include "widgets/panels.h"
#include "widgets/row_pool.h"

namespace cel::ui {

/// The inspector's page for the machine's saved scenarios, each with the result of replaying it.
class ScenarioPage : public QWidget {
    Q_OBJECT

public:
    /// `scenario.acceptAll` must exist.
    ScenarioPage(Editor& editor, Simulation& simulation, const ScenarioChecker& checker);

    /// Keeps the run up to the cursor, and puts the keyboard in its name.
    void saveRun();
    void acceptAll();

signals:
    /// The history is at a tick that differs, whose reasons are worth seeing.
    void showingDifference();

private:
    struct Row;

    Row* makeRow(qsizetype index);
    [[nodiscard]] SavedScenario scenarioAt(qsizetype index) const
    {
        return m_document.machine()->scenarios.at(index);
    }
    [[nodiscard]] ScenarioResult replay(const SavedScenario& scenario) const;
    void accept(const QList<SavedScenario>& scenarios);
    void open(const SavedScenario& scenario);
    void exportFile(const SavedScenario& scenario);
    void refresh();
    [[nodiscard]] QString coverageText(const Machine& machine) const;

    Editor& m_editor;
    Document& m_document;
    Simulation& m_simulation;
    const ScenarioChecker& m_checker;
    QLabel* m_summary = label({}, "title");
    QLabel* m_coverage = hintLabel();
    QToolButton* m_acceptAll;
    RowPool<Row>* m_rows;
};

} // namespace cel::ui
