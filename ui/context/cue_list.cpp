#include "context/cue_list.h"

#include "audio/sound_player.h"
#include "context/dialogs.h"
#include "model/edits.h"
#include "model/mark_edits.h"
#include "theme/icons.h"
#include "widgets/fields.h"
#include "widgets/panels.h"
#include "widgets/value_text.h"

#include <QCompleter>
#include <QFileInfo>

namespace cel::ui {
namespace {

/// What follows a rename of the last use of an event: its sound and effect go with it.
void carrySound(Project& project, const QString& before, const QString& after)
{
    const Event* old = findNamed(project.events, before);
    if (old == nullptr || findNamed(project.events, after) != nullptr)
        return;
    Project uses = project;
    uses.events.clear();
    if (!eventNames(uses).contains(before))
        renameEvent(project, before, after);
}

} // namespace

struct CueList::Row : QWidget {
    TextField* name = new TextField("cue.name", CueList::tr("Event name"));
    TextField* value = new TextField("cue.value", CueList::tr("Event value"));
    QToolButton* remove = iconButton("cue.remove", "trash", CueList::tr("Remove this event"));
    TextButton* sound = withRole(new TextButton(Qt::AlignLeft), "button");
    NumberField* volume = new NumberField("cue.volume", CueList::tr("Volume"), {0, 100}, {}, "%");
    QToolButton* uses =
        iconButton("cue.uses", "search", CueList::tr("Find this event’s uses, or rename it everywhere"));
    QToolButton* listen = iconButton("cue.listen", "play", CueList::tr("Play the sound"));
    QToolButton* silence = iconButton("cue.silence", "close", CueList::tr("Remove the sound"));
    ChoiceField* effect = new ChoiceField("cue.effect", CueList::tr("Effect"));
    ChoiceField* at = new ChoiceField("cue.at", CueList::tr("Point of the effect"));
};

CueList::CueList(Editor& editor, Locate locate)
    : m_editor(editor), m_locate(std::move(locate)),
      m_rows(new RowPool<Row>([this](qsizetype index) { return makeRow(index); }, metrics::padding))
{
    tightColumn(this)->addWidget(m_rows);
    editor.follow(this, Topic::Clips, [this] { showEffects(); });
}

CueList::Row* CueList::makeRow(qsizetype index)
{
    auto* cue = new Row;
    cue->value->setPlaceholderText(tr("Value"));
    cue->value->setToolTip(tr("A number or text that the game receives with the event"));
    cue->name->setCompleter(new QCompleter(&m_knownNames, cue));
    connect(cue->name->completer(), qOverload<const QString&>(&QCompleter::activated), cue->name,
            &TextField::committed);
    cue->sound->setObjectName("cue.sound");
    cue->sound->setToolTip(tr("The sound that plays wherever this event is used"));
    cue->sound->setIcon(icon("sound", colors::event));
    cue->sound->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    cue->volume->setToolTip(tr("Volume"));
    cue->volume->setFixedWidth(56);
    QVBoxLayout* column = tightColumn(cue);
    column->setSpacing(4);
    column->addWidget(row({cue->name, cue->value, cue->uses, cue->remove}, {3, 2, 0, 0}));
    column->addWidget(row({cue->sound, cue->volume, cue->listen, cue->silence}, {1, 0, 0, 0}));
    column->addWidget(row({cue->effect, cue->at}));
    connectEffect(*cue, index);

    const auto event = [this, index] { return m_cues.value(index).name; };
    connect(cue->name, &TextField::textEdited, this, [this] {
        if (m_knownNames.rowCount() == 0)
            m_knownNames.setStringList(eventNames(m_editor.document.project()));
    });
    connect(cue->name, &TextField::committed, this,
            [this, index](const QString& name) { rename(index, name); });
    connect(cue->value, &TextField::committed, this, [this, index](const QString& text) {
        editCue(tr("Set Event Value"), index,
                [&](QList<Cue>& cues, Project&) { cues[index].value = valueOf(text); });
    });
    connect(cue->remove, &QToolButton::clicked, this, [this, index] {
        editCue(tr("Remove Event"), index, [&](QList<Cue>& cues, Project&) { cues.removeAt(index); });
    });
    connect(cue->sound, &QToolButton::clicked, this, [this, event] { chooseSound(event()); });
    connect(cue->silence, &QToolButton::clicked, this, [this, event] { setSound(event(), {}); });
    connect(cue->listen, &QToolButton::clicked, this, [this, event] { m_editor.playSoundOf(event()); });
    connect(cue->uses, &QToolButton::clicked, this, [this, event] { emit m_editor.usesRequested(event()); });
    connect(cue->volume, &NumberField::edited, this, [this, event](double percent, bool stepped) {
        const auto setVolume = [&](Project& project, Selection&) {
            editEntry(project.events, event(), [&](Event& entry) { entry.volume = percent / 100; });
        };
        m_editor.document.edit(tr("Set Volume"), setVolume, stepped);
    });
    return cue;
}

void CueList::connectEffect(Row& cue, qsizetype index)
{
    cue.effect->setToolTip(tr("A clip to spawn wherever this event is used, such as a spark"));
    cue.at->setToolTip(tr("The point at which the effect is spawned"));
    const auto connectChoice = [this, index](ChoiceField* field, QString Event::*member) {
        connect(field, &QComboBox::activated, this, [this, index, field, member] {
            m_editor.document.edit(tr("Set Effect"), [&](Project& project, Selection&) {
                editEntry(project.events, m_cues.value(index).name, [&](Event& entry) {
                    entry.*member = field->chosenName();
                    if (entry.effect.isEmpty())
                        entry.at.clear();
                });
            });
        });
    };
    connectChoice(cue.effect, &Event::effect);
    connectChoice(cue.at, &Event::at);
}

void CueList::showEffects()
{
    const Project& project = m_editor.document.project();
    for (qsizetype i = 0; i < m_cues.size(); ++i) {
        const Row& cue = m_rows->at(i);
        const Event* found = findNamed(project.events, m_cues.at(i).name);
        const Event event = found != nullptr ? *found : Event();
        cue.effect->showNames(tr("No effect"), namesOf(project.clips), event.effect);
        cue.at->setVisible(!event.effect.isEmpty());
        if (!event.effect.isEmpty())
            cue.at->showNames(tr("At the anchor"), markNames(project, Mark::Kind::Point), event.at);
    }
}

void CueList::showCues(const QList<Cue>& cues)
{
    if (std::exchange(m_cues, cues) != cues)
        m_knownNames.setStringList({});
    m_rows->setCount(cues.size());
    for (qsizetype i = 0; i < cues.size(); ++i) {
        const Row* cue = &m_rows->at(i);
        const Event* event = findNamed(m_editor.document.project().events, cues[i].name);
        const QString sound = event != nullptr ? event->sound : QString();
        cue->name->showText(cues[i].name);
        cue->value->showText(textOf(cues[i].value));
        cue->sound->showText(sound.isEmpty() ? tr("Choose a sound…") : QFileInfo(sound).fileName());
        cue->volume->showValue(event != nullptr ? event->volume * 100 : 100);
        cue->volume->setVisible(!sound.isEmpty());
        cue->listen->setVisible(!sound.isEmpty());
        cue->silence->setVisible(!sound.isEmpty());
    }
    showEffects();
    setVisible(!cues.isEmpty());
}

void CueList::addCue()
{
    m_editor.document.edit(tr("Add Event"), [this](Project& project, Selection& selection) {
        if (QList<Cue>* cues = m_locate(project, selection))
            cues->append({freeName(*cues, "event")});
    });
    startNaming(m_cues.size() - 1);
}

void CueList::startNaming(qsizetype index)
{
    if (index >= 0 && index < m_cues.size()) {
        m_rows->at(index).name->focusAndSelect();
        reveal(&m_rows->at(index));
    }
}

void CueList::editCue(const QString& text, qsizetype index,
                      const std::function<void(QList<Cue>&, Project&)>& change)
{
    m_editor.document.edit(text, [&](Project& project, Selection& selection) {
        QList<Cue>* cues = m_locate(project, selection);
        if (cues != nullptr && index < cues->size())
            change(*cues, project);
    });
}

void CueList::rename(qsizetype index, const QString& name)
{
    if (name.isEmpty())
        return;
    editCue(tr("Rename Event"), index, [&](QList<Cue>& cues, Project& project) {
        carrySound(project, std::exchange(cues[index].name, name), name);
    });
}

void CueList::chooseSound(const QString& event)
{
    const QString path = askForFile(this, tr("Choose a Sound"), m_editor.workingFolder(),
                                    tr("Sounds (%1)").arg("*.wav *.ogg *.mp3 *.flac"));
    if (path.isEmpty())
        return;
    Diagnostics diagnostics;
    if (!m_editor.sound.load(path, diagnostics)) {
        showFailure(this, tr("The sound cannot be used."), diagnostics);
        return;
    }
    setSound(event, path);
    m_editor.playSoundOf(event);
}

void CueList::setSound(const QString& event, const QString& path)
{
    m_editor.document.edit(tr("Set Sound"),
                           [&](Project& project, Selection&) { setEventSound(project, event, path); });
}

} // namespace cel::ui
