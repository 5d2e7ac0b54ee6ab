#include "simulate/inspector/state_section.h"

#include "model/combat_names.h"
#include "model/edits.h"
#include "simulate/machine_actions.h"
#include "simulate/machine_style.h"
#include "theme/icons.h"

namespace cel::ui {

StateSection::StateSection(Editor& editor)
    : Section(tr("State")), m_editor(editor), m_document(editor.document)
{
    m_group->setPlaceholderText(tr("None"));
    m_group->setToolTip(tr("A rule from a group applies to all of its states"));
    addHeaderButton(iconButton(editor.commands.action("machine.removePart")));
    addRow(tr("Name"), m_name);
    addRow(tr("Group"), m_group);
    addRow(tr("Plays"), m_turning);
    addRow(tr("Clip"), m_clip);
    addRow(m_directions);
    addRow(tr("Speed"), row({m_speed, m_speedParameter}, {2, 3}));
    addRow({}, row({m_initial, m_final}, {3, 2}));
    addGameRows();
    addRow(m_problem);
    m_problem->setObjectName("state.problem");
    m_speedParameter->setToolTip(
        tr("The speed is multiplied by the size of this parameter, so that a run keeps pace"));
    m_final->setToolTip(tr("Meant to have no way out, so rules from Any or its group leave it alone"));
    connectPlayback();

    connect(m_name, &TextField::committed, this, &StateSection::rename);
    connect(m_group, &TextField::committed, this, &StateSection::regroup);
    connect(m_clip, &QComboBox::textActivated, this, [this](const QString& clip) {
        editPart(m_document, &Machine::states, tr("Set State’s Clip"),
                 [&](State& state) { state.clip = clip; });
    });
    connect(m_speed, &NumberField::edited, this, [this](double speed, bool stepped) {
        editPart(
            m_document, &Machine::states, tr("Set State’s Speed"), [&](State& state) { state.speed = speed; },
            stepped);
    });
    connect(m_initial, &QCheckBox::clicked, this, [this] {
        const QString name = selectedPart(m_document, &Machine::states)->name;
        m_document.editMachine(tr("Set Initial State"), [&](Machine& machine) {
            machine.initial = name == machine.states.constFirst().name ? QString() : name;
        });
    });
    editor.follow(this, Topic::SelectedMachine | Topic::SelectedPart | Topic::ClipNames,
                  [this] { refresh(); });
    connect(&m_document, &Document::problemsChanged, this, &StateSection::refresh);
}

void StateSection::connectPlayback()
{
    connect(m_turning, &QComboBox::activated, this,
            [this](int index) { setDirections(index == 0 ? 0 : 1 << index); });
    connect(m_speedParameter, &QComboBox::activated, this, [this] {
        editPart(m_document, &Machine::states, tr("Set State’s Speed"),
                 [&](State& state) { state.speedParameter = m_speedParameter->chosenName(); });
    });
    connect(m_final, &QCheckBox::clicked, this, &StateSection::markFinal);
}

void StateSection::addGameRows()
{
    m_exitNotice->setToolTip(tr("The game gets a notice when this state is left"));
    m_addProperty->setIcon(icon("plus"));
    m_addProperty->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_rooted->setToolTip(
        tr("The stage does not walk, jump or turn the character in this state. The game reads "
           "it as the property “rooted”."));
    addRow({}, row({m_exitNotice, m_rooted}, {3, 2}));
    addRow(tr("Properties"), m_addProperty);
    addRow(m_properties);
    connect(m_exitNotice, &QCheckBox::clicked, this, [this](bool on) {
        editPart(m_document, &Machine::states, tr("Set Exit Notice"),
                 [&](State& state) { state.exitNotice = on; });
    });
    connect(m_rooted, &QCheckBox::clicked, this, [this](bool on) {
        editPart(m_document, &Machine::states, tr("Set Rooted"), [&](State& state) {
            state.properties.removeIf([](const Property& it) { return it.name == combat::rooted; });
            if (on)
                state.properties.append({combat::rooted, 1.0});
        });
    });
    connect(m_addProperty, &QToolButton::clicked, m_properties, &PropertyList::addProperty);
    connect(m_properties, &PropertyList::edited, this, [this](const PropertyEdit& edit) {
        editPart(m_document, &Machine::states, tr("Set Properties"),
                 [&](State& state) { edit(state.properties); });
    });
}

void StateSection::markFinal(bool isFinal)
{
    const State state = *selectedPart(m_document, &Machine::states);
    QStringList numbers;
    m_document.editMachine(tr("Set Final"), [&](Machine& machine) {
        for (const qsizetype rule : setFinal(machine, state.id, isFinal))
            numbers.append(QString::number(rule + 1));
    });
    if (!numbers.isEmpty())
        emit m_editor.told(fill(isFinal ? tr("“%1” is now excepted from these rules: %2.")
                                        : tr("These rules apply in “%1” again: %2."),
                                state.name, numbers.join(", ")));
}

// A state begins by turning with the stage's velocity, whose parameters are added if they are missing.
void StateSection::setDirections(qsizetype count)
{
    const Id id = m_document.selection().part;
    m_document.editMachine(tr("Set Directions"), [&](Machine& machine) {
        setDirectionCount(machine, id, count);
        const auto choose = [&](QString& parameter, Playground::Feed feed) {
            if (!parameter.isEmpty())
                return;
            parameter = fedParameter(machine.playground, feed);
            if (!parameter.isEmpty() && findNamed(machine.parameters, parameter) == nullptr)
                machine.parameters.append({.name = parameter});
        };
        modify(machine.states, id, [&](State& state) {
            if (count > 0)
                choose(state.directions.x, Playground::Feed::Vx);
            if (count > 2)
                choose(state.directions.y, Playground::Feed::Vy);
        });
    });
}

void StateSection::rename(const QString& name)
{
    const Id state = m_document.selection().part;
    if (m_editor.acceptName(name, ruleOrigins(*m_document.machine())))
        m_document.editMachine(tr("Rename State"),
                               [&](Machine& machine) { renameState(machine, state, name); });
}

void StateSection::regroup(const QString& group)
{
    const Id state = m_document.selection().part;
    if (group.isEmpty() || m_editor.acceptName(group, namesOf(m_document.machine()->states) << anyState))
        m_document.editMachine(tr("Set Group"), [&](Machine& machine) { setGroup(machine, state, group); });
}

void StateSection::refresh()
{
    const State* state = selectedPart(m_document, &Machine::states);
    if (state != nullptr && isHidden())
        reveal(this);
    setVisible(state != nullptr);
    if (state == nullptr)
        return;
    const Machine& machine = *m_document.machine();
    const bool isInitial = state->name == initialStateOf(machine);
    const qsizetype ways = state->directions.clips.size();
    const QString problem = problemsByPart(m_document).value(state->id).cause;
    m_problem->setText(problem);
    setRowVisible(m_problem, !problem.isEmpty());
    setRowVisible(m_clip, ways == 0);
    setRowVisible(m_directions, ways > 0);
    m_turning->setCurrentIndex(static_cast<int>(QList<qsizetype>{0, 2, 4, 8}.indexOf(ways)));
    m_directions->showDirections(machine, state->directions);
    m_speedParameter->showNames(tr("fixed"), numberParameters(machine), state->speedParameter);
    m_final->setChecked(state->isFinal);
    m_exitNotice->setChecked(state->exitNotice);
    QList<Property> others = state->properties;
    m_rooted->setChecked(others.removeAll(Property{combat::rooted, 1.0}) > 0);
    m_properties->showProperties({others});
    setRowVisible(m_properties, !m_properties->isEmpty());
    setDetail(state->name);
    m_name->showText(state->name);
    m_clip->showChoices(namesOf(m_document.project().clips), state->clip);
    m_speed->showValue(state->speed);
    m_group->showText(state->group);
    m_initial->setChecked(isInitial);
    m_initial->setEnabled(!isInitial);
}

} // namespace cel::ui
