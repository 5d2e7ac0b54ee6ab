#include "simulate/inspector/variant_section.h"

#include "authoring/cast_variants.h"
#include "context/wording.h"
#include "model/edits.h"
#include "model/machine_edits.h"
#include "simulate/machine_style.h"
#include "theme/theme.h"

#include <QMenu>

namespace cel::ui {
namespace {

bool isInCast(const Variant& offered, const Machine& machine)
{
    const QString clip = offered.clips.first().value(0);
    return std::ranges::any_of(machine.variants, [&](const Variant& variant) {
        return !variant.folder.isEmpty() && clip.startsWith(variant.folder + u'/');
    });
}

} // namespace

VariantSection::VariantSection(Editor& editor, Simulation& simulation)
    : Section(tr("Variants")), m_editor(editor), m_document(editor.document), m_simulation(simulation)
{
    QAction* addAction = editor.commands.action("machine.addVariant");
    auto* menu = new QMenu(this);
    addAction->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillAddMenu(*menu); });
    addHeaderButton(iconButton(addAction));
    QToolButton* remove = iconButton("variant.remove", "trash", tr("Delete this variant"));
    m_nameRow = row({m_name, remove}, {1, 0});
    addRow(m_none);
    m_cast->setPlaceholderText(tr("Such as enemies/*"));
    m_cast->setToolTip(tr("Each folder of clips that matches is a variant, and new ones join by themselves"));
    addRow(tr("From folders"), m_cast);
    addRow(tr("Playing"), m_playing);
    addRow(tr("Name"), m_nameRow);
    addRow(m_rows);

    connect(m_playing, &QComboBox::activated, this, [this](int index) {
        m_simulation.setVariant(index > 0 ? m_document.machine()->variants[index - 1].id : Id());
    });
    connect(m_cast, &TextField::committed, this, [this](const QString& text) { setCast(text.trimmed()); });
    connect(m_name, &TextField::committed, this, [this](const QString& name) {
        if (m_editor.acceptName(name, namesOf(m_document.machine()->variants)))
            m_document.editMachine(tr("Rename Variant"),
                                   [&](Machine& machine) { renameVariant(machine, m_shown, name); });
    });
    connect(remove, &QToolButton::clicked, this, [this] {
        m_document.editMachine(tr("Delete Variant"),
                               [this](Machine& machine) { removeById(machine.variants, m_shown); });
    });
    connect(&simulation, &Simulation::advanced, this, [this] {
        if (m_shown != m_simulation.variant())
            refresh();
    });
    editor.follow(this, Topic::SelectedMachine | Topic::ClipNames, [this] { refresh(); });
}

VariantSection::Row* VariantSection::makeRow(qsizetype index)
{
    auto* made = new Row(new ChoiceField("variant.clip", tr("Clip")), metrics::labelColumn);
    connect(made->field, &QComboBox::activated, this,
            [this, index, made] { bind(m_slots.at(index), made->field->chosenName()); });
    return made;
}

void VariantSection::fillAddMenu(QMenu& menu)
{
    menu.clear();
    menu.addAction(tr("Empty Variant"), this, [this] { add({}); });
    const QString cast =
        likelyCastPattern(m_document.project().clips, clipsOf(*m_document.machine()).value(0));
    if (!cast.isEmpty() && m_document.machine()->cast.pattern.isEmpty())
        menu.addAction(tr("One for Each Folder in %1").arg(menuText(cast)), this,
                       [this, cast] { setCast(cast); });
    menu.addSeparator();
    for (const VariantOffer& offer : variantsFor(*m_document.machine(), m_document.project().clips)) {
        const QString& name = offer.variant.name;
        if (isInCast(offer.variant, *m_document.machine()))
            continue;
        menu.addAction(name.isEmpty() ? tr("With the Clips That Have Plain Names")
                                      : tr("With the Clips of %1").arg(menuText(name)),
                       this, [this, offer] { add(offer); });
    }
}

void VariantSection::add(const VariantOffer& offer)
{
    Variant variant = offer.variant;
    variant.name =
        freeName(m_document.machine()->variants, variant.name.isEmpty() ? "variant" : variant.name);
    m_document.editMachine(tr("Add Variant"), [&](Machine& machine) { machine.variants.append(variant); });
    m_simulation.setVariant(variant.id);
    m_name->focusAndSelect();
    reveal(m_nameRow);
    if (!offer.missing.isEmpty())
        emit m_editor.told(tr("No like clip was found for these states, which keep their own: %1.")
                               .arg(offer.missing.join(", ")));
}

void VariantSection::setCast(const QString& pattern)
{
    if (!pattern.isEmpty() && foldersMatching(m_document.project().clips, pattern).isEmpty()) {
        emit m_editor.told(tr("No folder of clips matches “%1”.").arg(pattern));
        return;
    }
    m_document.edit(tr("Take Variants from Folders"), [&](Project& project, Selection& selection) {
        setCastPattern(project, selection.machine, pattern);
    });
}

// An empty `clip` is the state's own. A member of a cast names that too, or the gap would be filled again.
void VariantSection::bind(Slot slot, const QString& clip)
{
    m_document.editMachine(tr("Bind Clip"), [&](Machine& machine) {
        const State state = *findById(machine.states, slot.state);
        const QStringList own = clipsOf(Machine{.states = {state}});
        modify(machine.variants, m_shown, [&](Variant& variant) {
            QStringList bound = variant.clips.value(state.name, own);
            bound.resize(own.size(), bound.value(0));
            bound[slot.direction] = clip.isEmpty() ? own[slot.direction] : clip;
            if (bound == own && clip.isEmpty() && variant.folder.isEmpty())
                variant.clips.remove(state.name);
            else
                variant.clips.insert(state.name, bound);
        });
    });
}

void VariantSection::refresh()
{
    const Machine* machine = m_document.machine();
    m_shown = m_simulation.variant();
    if (machine == nullptr)
        return;
    const Variant* variant = findById(machine->variants, m_shown);
    m_playing->showNames(tr("Its own clips"), namesOf(machine->variants),
                         variant != nullptr ? variant->name : QString());
    m_cast->showText(machine->cast.pattern);
    setRowVisible(m_none, machine->variants.isEmpty());
    setRowVisible(m_playing, !machine->variants.isEmpty());
    setRowVisible(m_nameRow, variant != nullptr);
    setRowVisible(m_rows, variant != nullptr);
    if (variant != nullptr)
        showVariant(*machine, *variant);
}

void VariantSection::showVariant(const Machine& machine, const Variant& variant)
{
    const QStringList clips = namesOf(m_document.project().clips);
    m_name->showText(variant.name);
    m_slots.clear();
    for (const State& state : machine.states) {
        for (qsizetype direction = 0; direction < std::max<qsizetype>(state.directions.clips.size(), 1);
             ++direction)
            m_slots.append({state.id, direction});
    }
    m_rows->setCount(m_slots.size());
    for (qsizetype index = 0; index < m_slots.size(); ++index) {
        const auto [id, direction] = m_slots.at(index);
        const State& state = *findById(machine.states, id);
        const qsizetype ways = state.directions.clips.size();
        const QStringList bound = variant.clips.value(state.name);
        Row& shown = m_rows->at(index);
        shown.setCaption(ways > 0 ? directionArrow(direction, ways) + u' ' + state.name : state.name);
        shown.setObjectName("variant:" + shown.caption->text());
        shown.field->showNames(tr("The state’s own"), clips, bound.value(direction, bound.value(0)));
    }
}

} // namespace cel::ui
