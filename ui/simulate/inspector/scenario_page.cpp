#include "simulate/inspector/scenario_page.h"

#include "base/files.h"
#include "context/dialogs.h"
#include "model/edits.h"
#include "simulate/recording.h"
#include "theme/icons.h"
#include "widgets/fields.h"

#include <cmath>

namespace cel::ui {

struct ScenarioPage::Row : QFrame {
    QLabel* status = new QLabel;
    TextField* name = new TextField("scenario.name", ScenarioPage::tr("Scenario name"));
    QLabel* verdict = hintLabel();
    QLabel* difference = errorLabel();
    QToolButton* open = textButton("scenario.open", {});
    QToolButton* accept = textButton("scenario.accept", ScenarioPage::tr("Accept"));

    void display(const SavedScenario& scenario, const ScenarioResult* result)
    {
        const bool fails = result != nullptr && !result->passes();
        const bool differs = fails && result->difference;
        const QIcon mark = result == nullptr ? icon("minus")
                           : fails           ? icon("error", colors::error)
                                             : icon("ok", colors::good);
        setObjectName("scenario:" + scenario.name);
        status->setPixmap(mark.pixmap({metrics::icon, metrics::icon}, devicePixelRatioF()));
        name->showText(scenario.name);
        if (differs) {
            verdict->setText(fill(ScenarioPage::tr("First differs at tick %1"), result->difference->tick));
            difference->setText(result->difference->fields.mid(0, 4).join(u'\n'));
        } else if (fails) {
            verdict->setText(ScenarioPage::tr("Cannot be played"));
            difference->setText(result->diagnostics.list().first().cause);
        } else {
            verdict->setText(fill(result != nullptr ? ScenarioPage::tr("Passes: %1 ticks at %2 Hz")
                                                    : ScenarioPage::tr("%1 ticks at %2 Hz"),
                                  scenario.ticks, std::round(scenario.rate * 100) / 100));
        }
        difference->setVisible(fails);
        open->setText(differs ? ScenarioPage::tr("Show") : ScenarioPage::tr("Replay"));
        open->setEnabled(result != nullptr && !result->diagnostics.hasErrors());
        accept->setVisible(differs);
    }
};

ScenarioPage::ScenarioPage(Editor& editor, Simulation& simulation, const ScenarioChecker& checker)
    : m_editor(editor), m_document(editor.document), m_simulation(simulation), m_checker(checker),
      m_acceptAll(textButton(editor.commands.action("scenario.acceptAll"))),
      m_rows(new RowPool<Row>([this](qsizetype index) { return makeRow(index); }, 8))
{
    m_summary->setObjectName("scenarios.summary");
    m_summary->setMinimumHeight(24);
    m_coverage->setObjectName("scenarios.coverage");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(metrics::padding, 8, metrics::padding, metrics::padding);
    column->addWidget(row({m_summary, m_acceptAll}, {1, 0}));
    column->addWidget(m_coverage);
    column->addWidget(m_rows);
    editor.follow(this, Topic::SelectedMachine, [this] { refresh(); });
    connect(&checker, &ScenarioChecker::checked, this, &ScenarioPage::refresh);
}

ScenarioPage::Row* ScenarioPage::makeRow(qsizetype index)
{
    auto* made = withRole(new Row, "inset");
    QToolButton* exporter = iconButton(
        "scenario.export", "export", tr("Write it as a file, for celwright simulate or a game’s own tests"));
    QToolButton* remover = iconButton("scenario.remove", "trash", tr("Delete this scenario"));
    made->verdict->setObjectName("scenario.verdict");
    made->difference->setObjectName("scenario.difference");
    made->open->setToolTip(tr("Put this run in the history, at the first tick that differs"));
    made->accept->setToolTip(tr("The change is right: expect the new trace from now on"));
    auto* column = new QVBoxLayout(made);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(5);
    column->addWidget(row({made->status, made->name}, {0, 1}));
    column->addWidget(made->verdict);
    column->addWidget(made->difference);
    column->addWidget(row({made->open, made->accept, new QWidget, exporter, remover}, {0, 0, 1, 0, 0}));

    connect(made->name, &TextField::committed, this, [this, index](const QString& name) {
        if (m_editor.acceptName(name, namesOf(m_document.machine()->scenarios)))
            m_document.editMachine(tr("Rename Scenario"),
                                   [&](Machine& machine) { machine.scenarios[index].name = name; });
    });
    connect(made->open, &QToolButton::clicked, this, [this, index] { open(scenarioAt(index)); });
    connect(made->accept, &QToolButton::clicked, this, [this, index] { accept({scenarioAt(index)}); });
    connect(exporter, &QToolButton::clicked, this, [this, index] { exportFile(scenarioAt(index)); });
    connect(remover, &QToolButton::clicked, this, [this, index] {
        m_document.editMachine(tr("Delete Scenario"),
                               [index](Machine& machine) { machine.scenarios.removeAt(index); });
    });
    return made;
}

ScenarioResult ScenarioPage::replay(const SavedScenario& scenario) const
{
    return replayScenario(m_simulation.played(), scenario, m_simulation.library());
}

void ScenarioPage::saveRun()
{
    m_simulation.setPlaying(false);
    const bool isOfAGame = m_simulation.game() != nullptr;
    SavedScenario scenario =
        isOfAGame ? recordStretch(m_simulation.history()) : recordScenario(m_simulation.history());
    scenario.name = freeName(m_document.machine()->scenarios, "scenario");
    scenario.trace = replay(scenario).trace;
    m_document.editMachine(tr("Save Scenario"),
                           [&](Machine& machine) { machine.scenarios.append(scenario); });
    if (!isOfAGame && m_simulation.history().first() > 0)
        emit m_editor.told(fill(tr("The start of this long run was no longer in the history, so the scenario "
                                   "has its last %1 ticks."),
                                scenario.ticks));
    Row& added = m_rows->at(m_document.machine()->scenarios.size() - 1);
    added.name->focusAndSelect();
    reveal(&added);
}

void ScenarioPage::acceptAll()
{
    accept(m_document.machine()->scenarios);
}

void ScenarioPage::accept(const QList<SavedScenario>& scenarios)
{
    m_document.editMachine(tr("Accept Change"), [&](Machine& machine) {
        for (const SavedScenario& scenario : scenarios) {
            if (const ScenarioResult result = replay(scenario); result.difference)
                modify(machine.scenarios, scenario.id, [&](SavedScenario& it) { it.trace = result.trace; });
        }
    });
}

void ScenarioPage::open(const SavedScenario& scenario)
{
    const std::optional<TraceDifference> difference = replay(scenario).difference;
    m_simulation.showScenario(scenario, difference ? difference->tick : 0);
    m_simulation.setPlaying(!difference);
    if (difference) {
        m_simulation.watch(difference->fighter);
        emit showingDifference();
    }
}

void ScenarioPage::exportFile(const SavedScenario& scenario)
{
    const QString suggested =
        m_editor.workingFolder() + u'/' + QString(scenario.name).replace(u'/', u'_') + ".json";
    const QString path =
        askWhereToSave(this, tr("Write Scenario"), suggested, tr("Scenarios (*.json)"), "json");
    Diagnostics diagnostics;
    if (!path.isEmpty() &&
        !writeFileAtomically(path, writeJson(scenarioFileJson(*m_document.machine(), scenario)) + '\n',
                             diagnostics))
        showFailure(this, tr("The scenario could not be written."), diagnostics);
}

QString ScenarioPage::coverageText(const Machine& machine) const
{
    if (machine.scenarios.isEmpty())
        return tr("Play, then press “Save as scenario”. The run is kept with the project and replayed after "
                  "each edit, here and by celwright test.");
    if (m_checker.report().results.isEmpty())
        return m_simulation.instance() ? QString() : tr("They are replayed once the machine has no error.");
    QStringList untaken;
    for (const qsizetype rule : m_checker.report().untakenRules)
        untaken.append(QString::number(rule + 1));
    return untaken.isEmpty() ? tr("Between them they take every rule.")
                             : tr("Rules that no scenario takes: %1.").arg(untaken.join(", "));
}

void ScenarioPage::refresh()
{
    const Machine* machine = m_document.machine();
    if (machine == nullptr)
        return;
    const ScenarioReport& report = m_checker.report();
    const qsizetype failures = report.failures();
    const QString tally = fill(tr("%1 passed, %2 failed"), report.results.size() - failures, failures);
    m_summary->setText(machine->scenarios.isEmpty() ? tr("No scenarios yet") : tally);
    m_coverage->setText(coverageText(*machine));
    m_acceptAll->setVisible(failures > 1);
    m_rows->setCount(machine->scenarios.size());
    for (qsizetype index = 0; index < machine->scenarios.size(); ++index) {
        const auto result = report.results.find(machine->scenarios[index].id);
        m_rows->at(index).display(machine->scenarios[index],
                                  result != report.results.end() ? &*result : nullptr);
    }
}

} // namespace cel::ui
