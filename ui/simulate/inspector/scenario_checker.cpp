#include "simulate/inspector/scenario_checker.h"

#include "simulate/recording.h"

namespace cel::ui {
namespace {

ScenarioReport checkAll(const QList<Machine>& machines, const QList<Character>& characters,
                        const QList<SavedScenario>& scenarios, const rt::Library& library)
{
    ScenarioReport report;
    if (scenarios.isEmpty())
        return report;
    const Machine& machine = machines.first();
    History history;
    history.setMachine(machine, library, machines.sliced(1), characters);
    QSet<qsizetype> taken;
    for (const SavedScenario& scenario : scenarios) {
        if (report.results.insert(scenario.id, replayScenario(machine, scenario, library))
                ->diagnostics.hasErrors())
            continue;
        replayInto(history, scenario, {});
        if (history.machine().id == machine.id)
            taken += rulesTakenIn(history);
    }
    for (qsizetype rule = 0; rule < machine.rules.size(); ++rule) {
        if (!taken.contains(rule))
            report.untakenRules.append(rule);
    }
    return report;
}

} // namespace

qsizetype ScenarioReport::failures() const
{
    return std::ranges::count(results, false, &ScenarioResult::passes);
}

ScenarioChecker::ScenarioChecker(Editor& editor, const Simulation& simulation, QObject* parent)
    : QObject(parent), m_simulation(simulation), m_job(this, [this](const ScenarioReport& report) {
          m_report = report;
          emit checked();
      })
{
    connect(&simulation, &Simulation::rebuilt, this, &ScenarioChecker::check);
    editor.follow(this, Topic::SelectedMachine, [this] {
        if (m_simulation.played().scenarios != m_scenarios)
            check();
    });
}

void ScenarioChecker::check()
{
    m_scenarios = m_simulation.played().scenarios;
    const QList<Machine> running = m_simulation.history().machines();
    const QList<SavedScenario> scenarios = m_simulation.instance() ? m_scenarios : QList<SavedScenario>();
    m_job.start([running, characters = m_simulation.history().characters(), scenarios,
                 library = m_simulation.library()](Progress&) {
        return checkAll(running, characters, scenarios, library);
    });
}

} // namespace cel::ui
