#include "context/editor.h"

#include "audio/sound_player.h"
#include "document/shown_character.h"
#include "model/character_edits.h"
#include "model/edits.h"

#include <QDir>

namespace cel::ui {

void Editor::setWorkspace(WorkspaceKind workspace)
{
    if (std::exchange(m_workspace, workspace) != workspace)
        emit workspaceChanged();
}

QString Editor::workingFolder() const
{
    const Source* source = document.source();
    const QString nearby = document.path().isEmpty() && source != nullptr ? source->path : document.path();
    return nearby.isEmpty() ? QDir::currentPath() : QFileInfo(nearby).absolutePath();
}

void Editor::playSoundOf(const QString& event)
{
    const Event* found = findNamed(document.project().events, event);
    if (found != nullptr && !found->sound.isEmpty())
        sound.play(found->sound, found->volume);
}

void Editor::playSoundOf(const rt::Notice& notice)
{
    if (notice.kind == rt::Notice::Kind::Event)
        playSoundOf(toQString(notice.name));
}

bool Editor::acceptName(const QString& name, const QStringList& taken)
{
    if (name.isEmpty())
        emit told(tr("A name cannot be empty."));
    else if (taken.contains(name))
        emit told(fill(tr("The name “%1” is taken."), name));
    return !name.isEmpty() && !taken.contains(name);
}

void Editor::rename(Id item, const QString& name)
{
    const Project& project = document.project();
    if (const Clip* clip = findById(project.clips, item)) {
        if (clip->name != name && acceptName(name, namesOf(project.clips)))
            document.edit(tr("Rename Clip"),
                          [&](Project& edited, Selection&) { renameClip(edited, item, name); });
    } else if (const Machine* machine = findById(project.machines, item)) {
        if (machine->name != name && acceptName(name, namesOf(project.machines))) {
            document.edit(tr("Rename Machine"),
                          [&](Project& edited, Selection&) { renameMachine(edited, item, name); });
        }
    } else if (const Character* character = findById(project.characters, item)) {
        if (character->name != name && acceptName(name, namesOf(project.characters)))
            document.edit(tr("Rename Character"),
                          [&](Project& edited, Selection&) { renameCharacter(edited, item, name); });
    } else if (const Skin* skin = findById(project.skins, item)) {
        if (skin->name != name && acceptName(name, namesOf(project.skins)))
            document.edit(tr("Rename Skin"),
                          [&](Project& edited, Selection&) { renameSkin(edited, item, name); });
    }
}

void Editor::goTo(Id owner, Id part)
{
    const Project& project = document.project();
    const bool isMachine = findById(project.machines, owner) != nullptr;
    document.select([&](Selection& selection) {
        if (isMachine) {
            selection.machine = owner;
            selection.part = part;
        } else if (findById(project.characters, owner) != nullptr) {
            selectCharacter(project, selection, owner, part);
        } else if (findById(project.skins, owner) != nullptr) {
            selectSkin(project, document.art(), selection, owner);
        } else {
            selection.clip = owner;
            selection.keys = {part};
            settleOnClip(project, selection);
        }
    });
    setWorkspace(isMachine ? WorkspaceKind::Simulate : WorkspaceKind::Animate);
}

void Editor::goToCause(const Place& place)
{
    const Project& project = document.project();
    if (findById(project.sources, place.owner) != nullptr) {
        document.select([&](Selection& selection) { selection.source = place.owner; });
        setWorkspace(WorkspaceKind::Slice);
    } else if (findById(project.clips, place.owner) != nullptr ||
               findById(project.characters, place.owner) != nullptr ||
               findById(project.skins, place.owner) != nullptr) {
        goTo(place.owner, place.part);
    } else if (findById(project.machines, place.owner) != nullptr) {
        goTo(place.owner, place.part);
        emit mendingRequested(place.part);
    }
}

void Editor::follow(QObject* view, Topics shown, const std::function<void()>& refresh)
{
    const auto refreshIf = [this, view, refresh](bool isStale) {
        if (isStale) {
            refresh();
            emit refreshed(view);
        }
    };
    connect(&document, &Document::changed, view, [this, shown, refreshIf](const Change& change) {
        refreshIf(shown.testAnyFlags(change.topics(document.selection())));
    });
    connect(&document, &Document::selectionChanged, view,
            [this, shown, refreshIf, seen = document.selection()]() mutable {
                const Selection before = std::exchange(seen, document.selection());
                refreshIf(shown.testAnyFlags(topicsBetween(before, seen)));
            });
    connect(&document, &Document::fileStateChanged, view,
            [this, refreshIf, seen = document.path()]() mutable {
                refreshIf(std::exchange(seen, document.path()) != document.path());
            });
    connect(&document, &Document::replaced, view, [refreshIf] { refreshIf(true); });
    refresh();
}

} // namespace cel::ui
