#include "simulate/simulate_workspace.h"

#include "animate/clip_section.h"
#include "model/edits.h"
#include "simulate/machine_edits.h"
#include "simulate/notice_log.h"
#include "simulate/parameter_section.h"
#include "simulate/rule_list.h"
#include "simulate/stage.h"
#include "simulate/state_board.h"
#include "simulate/state_section.h"
#include "theme/icons.h"

#include <QSplitter>

namespace cel::ui {
namespace {

constexpr auto menu = Commands::Menu::Machine;

QWidget* panelOf(HeaderBar* bar, QWidget* content)
{
    auto* panel = new QWidget;
    QVBoxLayout* column = tightColumn(panel);
    column->addWidget(bar);
    column->addWidget(content);
    return panel;
}

} // namespace

SimulateWorkspace::SimulateWorkspace(Editor& editor)
    : Workspace(editor, WorkspaceKind::Simulate), m_document(editor.document),
      m_simulation(new Simulation(editor, this)), m_stage(new Stage(editor, *m_simulation))
{
    addBuildCommands();
    addRunCommands();
    m_inspector = makeInspector();
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeBoardPanel());
    splitter->addWidget(makeStagePanel());
    splitter->setSizes({1000, 1150});
    addWidget(new EmptyState(
        tr("No machines yet"),
        tr("A machine picks the clip to play from what the game tells it, by a list of rules."),
        {textButton(editor.commands.action("machine.new"), "primary")}));
    addWidget(splitter);
    editor.follow(this, [this] { setEmpty(m_document.machine() == nullptr); });
}

PixelCanvas* SimulateWorkspace::canvas() const
{
    return m_stage;
}

void SimulateWorkspace::addBuildCommands()
{
    Commands& commands = m_editor.commands;
    const auto showsMachine = [this] { return isCurrent() && m_document.machine() != nullptr; };
    const auto showsRule = [this] {
        return isCurrent() && selectedPart(m_document, &Machine::rules) != nullptr;
    };
    commands
        .add(menu, {"machine.new", tr("&New Machine"), {}, {tr("Ctrl+M")}, tr("New machine")},
             [this] { addMachine(); })
        ->setIcon(icon("plus", colors::onAccent));
    commands.addSeparator(menu);
    commands
        .add(
            menu, {"machine.addState", tr("Add &State"), "plus", {}, tr("State")}, [] {}, showsMachine)
        ->setMenu(m_stateMenu);
    connect(m_stateMenu, &QMenu::aboutToShow, this, &SimulateWorkspace::fillStateMenu);
    commands.add(
        menu, {"machine.addParameter", tr("Add P&arameter"), "plus", {tr("P")}, tr("Parameter")},
        [this] { m_parameters->addParameter(); }, showsMachine);
    commands.add(
        menu, {"machine.addRule", tr("Add &Rule"), "plus", {tr("R")}, tr("Rule")}, [this] { addRule(); },
        [this, showsMachine] { return showsMachine() && !m_document.machine()->states.isEmpty(); });
    commands.add(
        menu, {"rule.up", tr("Move Rule &Up"), "up", {tr("Alt+Up")}}, [this] { shiftRule(-1); }, showsRule);
    commands.add(
        menu, {"rule.down", tr("Move Rule &Down"), "down", {tr("Alt+Down")}}, [this] { shiftRule(1); },
        showsRule);
    commands.add(
        menu, {"machine.removePart", tr("De&lete Selected"), "trash"}, [this] { deleteSelection(); },
        [this] { return isCurrent() && m_document.selection().part; });
    commands.addSeparator(menu);
}

void SimulateWorkspace::addRunCommands()
{
    Commands& commands = m_editor.commands;
    const auto showsMachine = [this] { return isCurrent() && m_document.machine() != nullptr; };
    QAction* play = commands.add(
        menu, {"machine.play", {}, {}, {Qt::Key_Space}},
        [this] { m_simulation->setPlaying(!m_simulation->isPlaying()); }, showsMachine);
    showPlaying(*play, m_simulation->isPlaying());
    connect(m_simulation, &Simulation::playingChanged, play,
            [play](bool playing) { showPlaying(*play, playing); });
    commands.add(
        menu, {"machine.step", tr("Step One &Tick"), "step", {Qt::Key_Period}},
        [this] { m_simulation->step(); }, showsMachine);
    commands.add(
        menu, {"machine.restart", tr("R&estart"), "restart", {Qt::Key_Home}},
        [this] { m_simulation->restart(); }, showsMachine);
    QAction* flip = commands.add(
        menu, {"machine.flip", tr("&Face the Other Way"), "flip"}, [] {}, showsMachine);
    flip->setCheckable(true);
    connect(flip, &QAction::toggled, m_simulation, &Simulation::setFlip);
}

QWidget* SimulateWorkspace::makeBoardPanel()
{
    auto* bar = new HeaderBar;
    bar->setIcon("machine");
    for (const char* id : {"machine.addState", "machine.addParameter", "machine.addRule"})
        bar->addRight(textButton(m_editor.commands.action(id)));
    m_editor.follow(bar, [this, bar] {
        if (const Machine* machine = m_document.machine())
            bar->setTitle(machine->name,
                          countOfStates(machine->states.size()) + ", " + countOfRules(machine->rules.size()));
    });
    auto* area = new QScrollArea;
    area->setWidget(new StateBoard(m_editor, *m_simulation));
    area->setWidgetResizable(true);
    return panelOf(bar, area);
}

QWidget* SimulateWorkspace::makeStagePanel()
{
    const auto button = [this](const char* id) { return iconButton(m_editor.commands.action(id)); };
    auto* bar = new HeaderBar;
    bar->setIcon("stage");
    bar->setTitle(tr("Stage"));
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* transport = row(
        {button("machine.restart"), withRole(button("machine.play"), "transport"), button("machine.step")});
    transport->layout()->setSpacing(2);
    auto* tick = new ElidedLabel("muted");
    tick->setObjectName("simulate.tick");
    connect(m_simulation, &Simulation::advanced, tick,
            [this, tick] { tick->setText(tr("tick %1").arg(m_simulation->tick())); });
    auto* rate = new TickRateField(m_editor, "simulate.tickRate");
    rate->setFixedWidth(66);
    bar->addLeft(transport);
    bar->addLeft(tick);
    bar->addRight(rate);
    bar->addRight(button("machine.flip"));
    bar->addRight(button("view.mute"));
    addZoomControls(*bar);

    QWidget* stage = panelOf(bar, m_stage);
    stage->setMinimumWidth(550);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(stage);
    splitter->addWidget(panelOf(new HeaderBar(tr("Notices")), new NoticeLog(*m_simulation)));
    splitter->setStretchFactor(0, 1);
    return splitter;
}

QWidget* SimulateWorkspace::makeInspector()
{
    m_parameters = new ParameterSection(m_editor, *m_simulation);
    m_rules = new RuleList(m_editor, *m_simulation);
    auto* rules = new Section(tr("Rules"));
    rules->setDetail(tr("the first that is true wins"));
    rules->addHeaderButton(iconButton(m_editor.commands.action("machine.addRule")));
    rules->removeMargins();
    rules->addRow(m_rules);
    auto* page = new InspectorPage({m_parameters, new StateSection(m_editor), rules});
    m_editor.follow(rules, [this, rules] { rules->setVisible(m_document.machine() != nullptr); });
    return page;
}

void SimulateWorkspace::addMachine()
{
    const Machine machine{.name = freeName(m_document.project().machines, "machine")};
    m_document.edit(tr("New Machine"), [&](Project& project, Selection& selection) {
        project.machines.append(machine);
        selection.machine = machine.id;
    });
    m_editor.setWorkspace(WorkspaceKind::Simulate);
    emit m_editor.namingRequested(machine.id);
}

void SimulateWorkspace::fillStateMenu()
{
    const QStringList clips = namesOf(m_document.project().clips);
    QStringList unplayed = clips;
    for (const State& state : m_document.machine()->states)
        unplayed.removeAll(state.clip);
    m_stateMenu->clear();
    m_stateMenu
        ->addAction(clips.isEmpty() ? tr("Make a clip first, in Slice") : tr("One for Each Clip"), this,
                    [this, unplayed] { addStates(unplayed); })
        ->setEnabled(!unplayed.isEmpty());
    m_stateMenu->addSeparator();
    for (const QString& clip : clips)
        m_stateMenu->addAction(QString(clip).replace(u'&', "&&"), this, [this, clip] { addStates({clip}); });
}

void SimulateWorkspace::addStates(const QStringList& clips)
{
    m_document.edit(tr("Add State"), [&](Project& project, Selection& selection) {
        modify(project.machines, selection.machine, [&](Machine& machine) {
            for (const QString& clip : clips) {
                const QStringList taken = namesOf(machine.states) + groupsOf(machine);
                const auto isTaken = [&](const QString& name) { return taken.contains(name); };
                // player/run plays as run.
                const QString brief = clip.section(u'/', -1, -1, QString::SectionSkipEmpty);
                machine.states.append(
                    {.name = uniqueName(isTaken(brief) ? clip : brief, isTaken), .clip = clip});
            }
            selection.part = clips.size() == 1 ? machine.states.constLast().id : Id();
        });
    });
}

// It leads to the selected state, or else to the first that no rule leads to yet.
void SimulateWorkspace::addRule()
{
    const Machine& machine = *m_document.machine();
    QStringList unreached = namesOf(machine.states);
    for (const Rule& rule : machine.rules)
        unreached.removeAll(rule.to);
    const State* selected = selectedPart(m_document, &Machine::states);
    addPart(m_document, &Machine::rules, tr("Add Rule"),
            {.to = selected != nullptr ? selected->name : unreached.value(0, machine.states.first().name)});
    m_rules->focusCondition();
}

void SimulateWorkspace::shiftRule(int by)
{
    const Id rule = m_document.selection().part;
    m_document.editMachine(tr("Move Rule"), [&](Machine& machine) {
        const qsizetype from = indexOfId(machine.rules, rule);
        machine.rules.move(from, std::clamp<qsizetype>(from + by, 0, machine.rules.size() - 1));
    });
}

void SimulateWorkspace::deleteSelection()
{
    const Id part = m_document.selection().part;
    m_document.editMachine(tr("Delete"), [part](Machine& machine) {
        removeById(machine.parameters, part);
        removeState(machine, part);
        removeById(machine.rules, part);
    });
}

} // namespace cel::ui
