#include "simulate/state_section.h"

#include "model/edits.h"
#include "simulate/machine_edits.h"

namespace cel::ui {

StateSection::StateSection(Editor& editor)
    : Section(tr("State")), m_editor(editor), m_document(editor.document)
{
    m_group->setPlaceholderText(tr("None"));
    m_group->setToolTip(tr("A rule from a group applies to all of its states"));
    addHeaderButton(iconButton(editor.commands.action("machine.removePart")));
    addRow(tr("Name"), m_name);
    addRow(tr("Clip"), m_clip);
    addRow(tr("Speed"), m_speed);
    addRow(tr("Group"), m_group);
    addRow({}, m_initial);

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
    editor.follow(this, [this] { refresh(); });
}

void StateSection::rename(const QString& name)
{
    const Machine& shown = *m_document.machine();
    const Id state = m_document.selection().part;
    if (m_editor.acceptName(name, namesOf(shown.states) + groupsOf(shown) + QStringList{anyState}))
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
    const bool isInitial =
        state->name == (machine.initial.isEmpty() ? machine.states.first().name : machine.initial);
    setDetail(state->name);
    m_name->showText(state->name);
    m_clip->showChoices(namesOf(m_document.project().clips), state->clip);
    m_speed->showValue(state->speed);
    m_group->showText(state->group);
    m_initial->setChecked(isInitial);
    m_initial->setEnabled(!isInitial);
}

} // namespace cel::ui
