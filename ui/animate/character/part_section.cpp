#include "animate/character/part_section.h"

#include "animate/character/problem_note.h"
#include "animate/character/skin_picker.h"
#include "base/text.h"
#include "document/shown_character.h"
#include "model/character_edits.h"
#include "model/machine_edits.h"
#include "model/mark_edits.h"
#include "theme/theme.h"

namespace cel::ui {
namespace {

/// Every `PART.STATE` and `PART.GROUP` of the other parts.
QStringList feedChoicesFor(const CharacterPart& fed, const Character& character, const Project& project)
{
    QStringList choices;
    for (const CharacterPart& part : character.parts) {
        const Machine* machine = findNamed(project.machines, part.machine);
        if (machine == nullptr || part.id == fed.id)
            continue;
        for (const QString& state : groupsOf(*machine) + namesOf(machine->states))
            choices.append(part.name + u'.' + state);
    }
    return choices;
}

} // namespace

PartSection::PartSection(const AnimateContext& context)
    : Section(tr("Part")), m_editor(context.editor), m_document(context.document()),
      m_feeds(new RowPool<FeedRow>([this](qsizetype index) { return makeFeedRow(index); })),
      m_skins(new SkinPicker(m_document)), m_problems(new ProblemNote("part.problems", *this))
{
    m_playing->setToolTip(
        tr("It runs a machine, plays one clip, or shows another part’s key in its own skin"));
    addHeaderButton(iconButton(m_editor.commands.action("part.delete")));
    m_feedsTitle->setToolTip(tr("A fed bool is true while another part is in that state or group"));
    addRow(m_skins);
    addRow(tr("Name"), m_name);
    addRow(tr("Plays"), row({m_playing, m_played}));
    addRow(tr("Variant"), m_variant);
    addRow(tr("Carried by"), m_on);
    addRow(tr("At"), m_pointRow);
    addRow(m_feedsTitle);
    addRow(m_feeds);
    connectFields();
    connect(&m_document, &Document::problemsChanged, this, &PartSection::showProblems);
    m_editor.follow(this,
                    Topic::Characters | Topic::SelectedCharacter | Topic::Skins | Topic::Machines |
                        Topic::Clips | Topic::SelectedClips | Topic::SelectedMark | Topic::Art,
                    [this] { refresh(); });
}

void PartSection::startNaming()
{
    m_name->focusAndSelect();
    reveal(m_name);
}

const CharacterPart* PartSection::part() const
{
    const Character* character = m_document.character();
    return character != nullptr ? findById(character->parts, m_document.selection().characterPart) : nullptr;
}

QStringList PartSection::choicesFor(Playing playing) const
{
    if (playing == Playing::Machine)
        return namesOf(m_document.project().machines);
    if (playing == Playing::Clip)
        return namesOf(m_document.project().clips);
    QList<CharacterPart> others = m_document.character()->parts;
    others.removeIf([this](const CharacterPart& other) { return !other.plays() || other.id == part()->id; });
    return namesOf(others);
}

QStringList PartSection::pointsOf(const QString& carrier) const
{
    const Character& character = *m_document.character();
    const CharacterPart* found = findNamed(character.parts, carrier);
    if (found == nullptr)
        return {};
    Project ofCarrier;
    for (const Clip* clip : playableClipsOf(*found, character, m_document.project()))
        ofCarrier.clips.append(*clip);
    return markNames(ofCarrier, Mark::Kind::Point);
}

void PartSection::edit(const QString& text, const std::function<void(CharacterPart&)>& change)
{
    m_document.edit(text, [&](Project& project, Selection& selection) {
        modify(project.characters, selection.character,
               [&](Character& character) { modify(character.parts, selection.characterPart, change); });
        selectCharacter(project, selection, selection.character, selection.characterPart);
    });
}

void PartSection::rename(const QString& name)
{
    if (part() != nullptr && part()->name != name &&
        m_editor.acceptName(name, namesOf(m_document.character()->parts)))
        m_document.edit(tr("Rename Part"), [&](Project& project, Selection& selection) {
            renamePart(project, selection.character, selection.characterPart, name);
        });
}

// What made sense only for the old choice goes with it.
void PartSection::setPlaying(Playing playing, const QString& name)
{
    edit(tr("Set What a Part Plays"), [&](CharacterPart& edited) {
        const QString machine = playing == Playing::Machine ? name : QString();
        if (std::exchange(edited.machine, machine) != machine) {
            edited.variant.clear();
            edited.feeds.clear();
        }
        edited.clip = playing == Playing::Clip ? name : QString();
        edited.follows = playing == Playing::Follows ? name : QString();
        if (!edited.plays()) {
            edited.on.clear();
            edited.at.clear();
            edited.turn = false;
        }
    });
}

void PartSection::setCarrier(const QString& carrier)
{
    const QStringList points = pointsOf(carrier);
    if (!carrier.isEmpty() && points.isEmpty()) {
        emit m_editor.told(
            fill(tr("“%1” has no point to carry it at. Add one to its clips with the point tool."), carrier));
        refresh();
        return;
    }
    edit(tr("Set Carrier"), [&](CharacterPart& edited) {
        edited.on = carrier;
        edited.at = points.contains(edited.at) ? edited.at : points.value(0);
        edited.turn = edited.turn && !carrier.isEmpty();
    });
}

void PartSection::connectFields()
{
    connect(m_name, &TextField::committed, this, &PartSection::rename);
    connect(m_playing, &QComboBox::activated, this, [this](int index) {
        const auto playing = static_cast<Playing>(index);
        const QStringList choices = choicesFor(playing);
        const QString own = QStringList{part()->machine, part()->clip, part()->follows}.at(index);
        if (choices.isEmpty())
            emit m_editor.told(playing == Playing::Machine
                                   ? tr("The project has no machine yet.")
                                   : tr("There is no other part that it could follow."));
        else if (own.isEmpty())
            setPlaying(playing, choices.contains(part()->name) ? part()->name : choices.first());
        refresh();
    });
    connect(m_played, &QComboBox::activated, this,
            [this] { setPlaying(static_cast<Playing>(m_playing->currentIndex()), m_played->currentText()); });
    connect(m_skins, &SkinTiles::picked, this, [this](const QString& skin) {
        edit(tr("Dress Part"), [&](CharacterPart& edited) { edited.skin = skin; });
    });
    connect(m_variant, &QComboBox::activated, this, [this] {
        edit(tr("Set Variant"), [this](CharacterPart& edited) { edited.variant = m_variant->chosenName(); });
    });
    connect(m_on, &QComboBox::activated, this, [this] { setCarrier(m_on->chosenName()); });
    connect(m_at, &QComboBox::activated, this, [this] {
        edit(tr("Set Carrier"), [this](CharacterPart& edited) { edited.at = m_at->currentText(); });
    });
    connect(m_turn, &QCheckBox::clicked, this, [this](bool turns) {
        edit(tr("Set Carrier"), [turns](CharacterPart& edited) { edited.turn = turns; });
    });
}

PartSection::FeedRow* PartSection::makeFeedRow(qsizetype index)
{
    auto* line = new FeedRow(new ChoiceField("part.feed", {}), metrics::labelColumn);
    connect(line->field, &QComboBox::activated, this, [this, line, index] {
        edit(tr("Set Feed"), [&](CharacterPart& edited) {
            if (const QString source = line->field->chosenName(); source.isEmpty())
                edited.feeds.remove(m_fed.at(index));
            else
                edited.feeds.insert(m_fed.at(index), source);
        });
    });
    return line;
}

// It makes way for the fields of a selected point or box.
void PartSection::refresh()
{
    const CharacterPart* shown = m_document.selection().mark ? nullptr : part();
    setVisible(shown != nullptr);
    if (shown == nullptr)
        return;
    setDetail(shown->name);
    m_name->showText(shown->name);
    const Playing own = shown->clip.isEmpty() ? Playing::Machine : Playing::Clip;
    const Playing playing = shown->plays() ? own : Playing::Follows;
    m_playing->setCurrentIndex(static_cast<int>(playing));
    m_played->showChoices(choicesFor(playing), QStringList{shown->machine, shown->clip, shown->follows}.at(
                                                   static_cast<int>(playing)));
    m_skins->showPart(*shown, *m_document.character());
    setRowVisible(m_skins, m_skins->skins().size() > 1);

    const Machine* machine = findNamed(m_document.project().machines, shown->machine);
    const QStringList variants = machine != nullptr ? namesOf(machine->variants) : QStringList();
    m_variant->showNames(tr("None"), variants, shown->variant);
    setRowVisible(m_variant, !variants.isEmpty() || !shown->variant.isEmpty());

    const bool isCarried = !shown->on.isEmpty() || !shown->at.isEmpty() || shown->turn;
    m_on->showNames(tr("Nothing"), choicesFor(Playing::Follows), shown->on);
    m_at->showChoices(pointsOf(shown->on), shown->at);
    m_turn->setChecked(shown->turn);
    setRowVisible(m_on, shown->plays() || isCarried);
    setRowVisible(m_pointRow, isCarried);
    showFeeds(*shown, machine);
    showProblems();
}

void PartSection::showFeeds(const CharacterPart& part, const Machine* machine)
{
    const QStringList choices = feedChoicesFor(part, *m_document.character(), m_document.project());
    m_fed.clear();
    for (const Parameter& parameter : machine != nullptr ? machine->parameters : QList<Parameter>()) {
        if (parameter.type == ParameterType::Bool && !choices.isEmpty())
            m_fed.append(parameter.name);
    }
    // A wrong one is listed too, so that it can be taken away.
    m_fed += part.feeds.keys();
    m_fed.removeDuplicates();
    m_feeds->setCount(m_fed.size());
    for (qsizetype index = 0; index < m_fed.size(); ++index) {
        FeedRow& line = m_feeds->at(index);
        line.setObjectName("feed:" + m_fed.at(index));
        line.setCaption(m_fed.at(index));
        line.field->showNames(tr("Set by the game"), choices, part.feeds.value(m_fed.at(index)));
    }
    setRowVisible(m_feedsTitle, !m_fed.isEmpty());
    setRowVisible(m_feeds, !m_fed.isEmpty());
}

void PartSection::showProblems()
{
    const Selection& selection = m_document.selection();
    if (selection.characterPart)
        m_problems->showProblems(problemsAt(m_document, selection.character, selection.characterPart));
}

} // namespace cel::ui
