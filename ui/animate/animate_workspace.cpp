#include "animate/animate_workspace.h"

#include "animate/anchor_drag.h"
#include "animate/clip_canvas.h"
#include "animate/clip_section.h"
#include "animate/key_section.h"
#include "model/edits.h"
#include "shell/wording.h"
#include "theme/icons.h"
#include "timeline/timeline_panel.h"
#include "widgets/cue_list.h"

#include <QGuiApplication>
#include <QSplitter>

namespace cel::ui {
namespace {

constexpr auto menu = Commands::Menu::Clip;

QList<Cue>* cuesOfSelectedKey(Project& project, const Selection& selection)
{
    QList<Cue>* cues = nullptr;
    modify(project.clips, selection.clip, [&](Clip& clip) {
        modify(clip.keys, selection.keys.value(0), [&](Key& key) { cues = &key.events; });
    });
    return cues;
}

} // namespace

AnimateWorkspace::AnimateWorkspace(Editor& editor)
    : Workspace(editor, WorkspaceKind::Animate), m_document(editor.document),
      m_playback(new ClipPlayback(editor, this)), m_canvas(new ClipCanvas(editor, *m_playback)),
      m_header(new HeaderBar), m_cues(new CueList(editor, cuesOfSelectedKey))
{
    addTransportCommands();
    addKeyCommands();
    addAnchorCommands();
    m_inspector = makeInspector();
    m_header->setIcon("animate");
    addZoomControls(*m_header);

    auto* top = new QWidget;
    QVBoxLayout* column = tightColumn(top);
    column->addWidget(m_header);
    column->addWidget(m_canvas);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(top);
    splitter->addWidget(new TimelinePanel(editor, *m_playback));
    splitter->setStretchFactor(0, 1);
    addWidget(new EmptyState(
        tr("No clips yet"),
        tr("In Slice, select frames in the order in which they play, and make a clip of them."),
        {textButton(editor.commands.action("view.slice"))}));
    addWidget(splitter);
    connect(m_playback, &ClipPlayback::moved, this, &AnimateWorkspace::showTitle);
    showTitle();
}

PixelCanvas* AnimateWorkspace::canvas() const
{
    return m_canvas;
}

std::function<bool()> AnimateWorkspace::whenShowingKeys() const
{
    return [this] { return isCurrent() && m_document.key() != nullptr; };
}

void AnimateWorkspace::addTransportCommands()
{
    Commands& commands = m_editor.commands;
    QAction* play = commands.add(
        menu, {"clip.play", {}, {}, {Qt::Key_Space}},
        [this] { m_playback->setPlaying(!m_playback->isPlaying()); }, whenShowingKeys());
    showPlaying(*play, false);
    connect(m_playback, &ClipPlayback::playingChanged, play,
            [play](bool playing) { showPlaying(*play, playing); });
    commands.add(
        menu, {"clip.previous", tr("Pre&vious Key"), "left", {Qt::Key_Left, Qt::Key_Comma}},
        [this] { m_playback->step(-1); }, whenShowingKeys());
    commands.add(
        menu, {"clip.next", tr("Ne&xt Key"), "right", {Qt::Key_Right, Qt::Key_Period}},
        [this] { m_playback->step(1); }, whenShowingKeys());
    commands.add(
        menu, {"clip.first", tr("&First Key"), "first", {Qt::Key_Home}}, [this] { m_playback->goToKey(0); },
        whenShowingKeys());
    commands.add(
        menu, {"clip.last", tr("&Last Key"), "last", {Qt::Key_End}},
        [this] { m_playback->goToKey(m_document.clip()->keys.size()); }, whenShowingKeys());
    commands.addSeparator(menu);

    const QStringList ids{"clip.once", "clip.loop", "clip.pingPong"};
    for (const Wrap wrap : {Wrap::Once, Wrap::Loop, Wrap::PingPong}) {
        const int index = static_cast<int>(wrap);
        QAction* action = commands.add(
            menu, {ids[index], wrapNames().at(index), iconNameOf(wrap)},
            [this, wrap] {
                m_document.editClip(tr("Set Wrap"), [wrap](Clip& clip) { setWrap(clip, wrap); });
            },
            whenShowingKeys());
        action->setCheckable(true);
        const auto showChecked = [this, action, wrap] {
            action->setChecked(m_document.clip() != nullptr && m_document.clip()->wrap == wrap);
        };
        connect(action, &QAction::triggered, this, showChecked);
        m_editor.follow(this, showChecked);
    }
    commands.addSeparator(menu);
}

void AnimateWorkspace::addKeyCommands()
{
    Commands& commands = m_editor.commands;
    commands.add(
        menu, {"key.duplicate", tr("&Duplicate Keys"), "plus", {tr("Ctrl+D")}}, [this] { duplicateKeys(); },
        whenShowingKeys());
    commands.add(
        menu, {"key.earlier", tr("Move Keys &Earlier"), {}, {tr("Alt+Left")}}, [this] { shiftKeys(-1); },
        whenShowingKeys());
    commands.add(
        menu, {"key.later", tr("Move Keys La&ter"), {}, {tr("Alt+Right")}}, [this] { shiftKeys(1); },
        whenShowingKeys());
    commands.add(
        menu, {"key.addEvent", tr("Add E&vent"), "plus", {tr("E")}},
        [this] {
            m_playback->setPlaying(false);
            m_cues->addCue();
        },
        whenShowingKeys());
    commands.addSeparator(menu);
}

void AnimateWorkspace::addAnchorCommands()
{
    const auto addNudge = [this](const QString& id, const QString& text, Qt::Key key, QPoint direction) {
        const Command command{id, text, {}, {Qt::CTRL | key, Qt::CTRL | Qt::SHIFT | key}};
        m_editor.commands.add(
            menu, command,
            [this, direction] {
                nudgeAnchor(direction *
                            (QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
            },
            whenShowingKeys());
    };
    addNudge("anchor.left", tr("Nudge Anchor Left"), Qt::Key_Left, {-1, 0});
    addNudge("anchor.right", tr("Nudge Anchor Right"), Qt::Key_Right, {1, 0});
    addNudge("anchor.up", tr("Nudge Anchor Up"), Qt::Key_Up, {0, -1});
    addNudge("anchor.down", tr("Nudge Anchor Down"), Qt::Key_Down, {0, 1});
}

QWidget* AnimateWorkspace::makeInspector()
{
    auto* events = new Section(tr("Events"));
    QLabel* none = hintLabel(
        tr("None on this key. An event tells the game that a moment has come, and can play a sound."));
    events->addHeaderButton(iconButton(m_editor.commands.action("key.addEvent")));
    events->addRow(m_cues);
    events->addRow(none);
    auto* page =
        new InspectorPage({new ClipSection(m_editor, *m_playback), new KeySection(m_editor), events});
    m_editor.follow(events, [this, events, none] {
        const Key* key = m_document.key();
        events->setVisible(key != nullptr);
        if (key == nullptr)
            return;
        events->setDetail(tr("of key %1").arg(indexOfId(m_document.clip()->keys, key->id)));
        events->setRowVisible(none, key->events.isEmpty());
        m_cues->showCues(key->events);
    });
    return page;
}

void AnimateWorkspace::deleteSelection()
{
    if (m_document.key() == nullptr)
        return;
    m_document.edit(tr("Delete Keys"), [](Project& project, Selection& selection) {
        modify(project.clips, selection.clip, [&](Clip& clip) {
            const qsizetype first = indexOfId(clip.keys, selection.keys.constFirst());
            removeKeys(clip, selection.keys);
            selection.keys = {clip.keys.value(std::min(first, clip.keys.size() - 1)).id};
        });
    });
}

void AnimateWorkspace::selectAll()
{
    m_document.select([this](Selection& selection) {
        for (const Key& key : m_document.clip()->keys)
            selection.keys.append(key.id);
    });
}

void AnimateWorkspace::duplicateKeys()
{
    m_document.edit(tr("Duplicate Keys"), [](Project& project, Selection& selection) {
        modify(project.clips, selection.clip, [&](Clip& clip) {
            const qsizetype gap = indexOfId(clip.keys, selection.keys.constLast()) + 1;
            QList<Key> copies;
            for (Id& id : selection.keys) {
                copies.append(*findById(clip.keys, id));
                id = copies.last().id = Id::next();
            }
            insertKeys(clip, copies, gap);
        });
    });
}

void AnimateWorkspace::shiftKeys(int by)
{
    const QList<Id> keys = m_document.selection().keys;
    m_document.editClip(tr("Move Keys"), [&](Clip& clip) {
        moveKeys(clip, keys,
                 by < 0 ? indexOfId(clip.keys, keys.first()) - 1 : indexOfId(clip.keys, keys.last()) + 2);
    });
}

void AnimateWorkspace::nudgeAnchor(QPoint by)
{
    const rt::Pose pose = m_playback->player().pose();
    const Anchor anchor =
        Anchor::at({pose.anchor().x + (pose.flipped() ? -by.x() : by.x()), pose.anchor().y + by.y()});
    const qsizetype key = m_playback->player().key();
    m_document.editClip(
        tr("Move Anchor"), [&](Clip& clip) { setShownAnchor(clip, key, anchor); }, true);
}

void AnimateWorkspace::showTitle()
{
    const Clip* clip = m_document.clip();
    setEmpty(clip == nullptr);
    if (clip == nullptr)
        return;
    const rt::Player& player = m_playback->player();
    const QString name = toQString(player.pose().frameName());
    const Frame* frame = m_document.art().frame(name);
    const QString about = frame != nullptr ? sizeText(frame->image.size) : tr("missing");
    m_header->setTitle(clip->name,
                       player.pose() ? fill(tr("key %1 · %2, %3"), player.key(), name, about) : QString());
}

} // namespace cel::ui
