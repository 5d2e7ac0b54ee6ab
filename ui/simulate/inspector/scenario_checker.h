#pragma once

#include "base/latest_job.h"
#include "simulate/saved_scenarios.h"
#include "simulate/simulation.h"

namespace cel::ui {

struct ScenarioReport {
    QHash<Id, ScenarioResult> results;
    QList<qsizetype> untakenRules; ///< Those that no scenario takes.

    [[nodiscard]] qsizetype failures() const;
};

/// Replays the running machine's scenarios on another thread, whenever they or the machine change.
class ScenarioChecker : public QObject {
    Q_OBJECT

public:
    ScenarioChecker(Editor& editor, const Simulation& simulation, QObject* parent);

    /// Empty while the machine has an error.
    [[nodiscard]] const ScenarioReport& report() const { return m_report; }

signals:
    void checked();

private:
    void check();

    const Simulation& m_simulation;
    QList<SavedScenario> m_scenarios;
    ScenarioReport m_report;
    LatestJob<ScenarioReport> m_job;
};

} // namespace cel::ui
