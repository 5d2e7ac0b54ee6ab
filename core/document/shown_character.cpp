#include "document/shown_character.h"

#include "document/skin_choices.h"
#include "model/character_edits.h"
#include "model/edits.h"

#include <algorithm>

namespace cel {
namespace {

const CharacterPart* partPlaying(const Clip* clip, const Character& character, const Project& project,
                                 Id preferred = {})
{
    const auto playsIt = [&](const CharacterPart& part) {
        return clip != nullptr && part.plays() && clipsOf(part, character, project).contains(clip->name);
    };
    const CharacterPart* chosen = findById(character.parts, preferred);
    if (chosen != nullptr && !chosen->plays())
        chosen = findNamed(character.parts, chosen->follows);
    if (chosen != nullptr && playsIt(*chosen))
        return chosen;
    const auto found = std::ranges::find_if(character.parts, playsIt);
    return found != character.parts.end() ? &*found : nullptr;
}

const CharacterPart* partCarriedAt(const Project& project, const Selection& selection, const QString& point)
{
    const CharacterPart* carrier = editedPart(project, selection);
    if (carrier == nullptr)
        return nullptr;
    const QList<CharacterPart>& parts = shownCharacter(project, selection)->parts;
    const auto found = std::ranges::find_if(
        parts, [&](const CharacterPart& part) { return part.on == carrier->name && part.at == point; });
    return found != parts.end() ? &*found : nullptr;
}

} // namespace

const Character* shownCharacter(const Project& project, const Selection& selection)
{
    const Character* selected = findById(project.characters, selection.character);
    if (selected != nullptr || project.characters.isEmpty())
        return selected;
    const Clip* clip = findById(project.clips, selection.clip);
    const auto found = std::ranges::find_if(project.characters, [&](const Character& character) {
        return partPlaying(clip, character, project) != nullptr;
    });
    return found != project.characters.end() ? &*found : nullptr;
}

const CharacterPart* editedPart(const Project& project, const Selection& selection)
{
    const Character* character = shownCharacter(project, selection);
    return character != nullptr ? partPlaying(findById(project.clips, selection.clip), *character, project,
                                              selection.characterPart)
                                : nullptr;
}

const CharacterPart* firstLeaderOf(const Character& character)
{
    const auto found = std::ranges::max_element(character.parts, {}, [](const CharacterPart& part) {
        return std::tuple(part.plays(), part.on.isEmpty(), !part.machine.isEmpty());
    });
    return found != character.parts.end() && found->plays() ? &*found : nullptr;
}

QList<const Clip*> playableClipsOf(const CharacterPart& part, const Character& character,
                                   const Project& project)
{
    QStringList names = clipsOf(part, character, project);
    const CharacterPart* leader = part.plays() ? &part : findNamed(character.parts, part.follows);
    const Machine* machine = leader != nullptr ? findNamed(project.machines, leader->machine) : nullptr;
    if (machine != nullptr && !machine->states.isEmpty()) {
        const State* initial = findNamed(machine->states, machine->initial);
        const State& first = initial != nullptr ? *initial : machine->states.first();
        const Variant* variant = findNamed(machine->variants, leader->variant);
        names = (variant != nullptr ? variant->clips.value(first.name) : QStringList()) +
                clipsOf(Machine{.states = {first}}) + names;
    }
    names.removeDuplicates();
    QList<const Clip*> clips;
    for (const QString& name : std::as_const(names)) {
        if (const Clip* clip = findNamed(project.clips, name); clip != nullptr && !clip->keys.isEmpty())
            clips.append(clip);
    }
    return clips;
}

Id animatedItem(const Project& project, const Selection& selection)
{
    if (selection.skin)
        return selection.skin;
    const Character* character = findById(project.characters, selection.character);
    const bool isOpen = character != nullptr && (selection.characterPart || character->parts.isEmpty());
    return isOpen ? selection.character : selection.clip;
}

void settleOnClip(const Project& project, Selection& selection)
{
    selection.characterPart = selection.skin = {};
    if (editedPart(project, selection) == nullptr)
        selection.character = {};
}

void selectCharacter(const Project& project, Selection& selection, Id character, Id part)
{
    const Character* found = findById(project.characters, character);
    if (found == nullptr)
        return;
    selection.character = character;
    selection.skin = {};
    selection.mark = {};
    const QList<Machine> machines = machinesOf(*found, project);
    if (!machines.isEmpty() && (!part || findById(machines, selection.machine) == nullptr))
        selection.machine = machines.first().id;
    const CharacterPart* chosen = findById(found->parts, part);
    if (chosen == nullptr)
        chosen = firstLeaderOf(*found);
    selection.characterPart = chosen != nullptr ? chosen->id : found->parts.value(0).id;
    const QList<const Clip*> clips =
        chosen != nullptr ? playableClipsOf(*chosen, *found, project) : QList<const Clip*>();
    if (!clips.isEmpty() && std::ranges::count(clips, selection.clip, &Clip::id) == 0)
        selection.clip = clips.first()->id;
}

void selectSkin(const Project& project, const Art& art, Selection& selection, Id skin)
{
    const Skin* found = findById(project.skins, skin);
    const auto isDressed = [&](const Clip& clip) { return ShownFrames({&clip}, art).areDressedBy(*found); };
    const Clip* shown = findById(project.clips, selection.clip);
    if (found != nullptr && shown != nullptr && !isDressed(*shown)) {
        if (const auto other = std::ranges::find_if(project.clips, isDressed); other != project.clips.end())
            selection.clip = other->id;
    }
    settleOnClip(project, selection);
    selection.mark = {};
    selection.skin = skin;
}

void addCharacterOfClip(Project& project, Selection& selection)
{
    const Clip* clip = findById(project.clips, selection.clip);
    if (clip == nullptr)
        return;
    CharacterPart body{.name = "body"};
    const QList<Machine> machines = project.machines;
    const auto player = std::ranges::find_if(
        machines, [&](const Machine& machine) { return clipsOf(machine).contains(clip->name); });
    if (player != machines.end())
        body.machine = player->name;
    else
        body.clip = clip->name;
    const Character character{.name = freeName(project.characters, body.machine + body.clip),
                              .parts = {body}};
    project.characters.append(character);
    selectCharacter(project, selection, character.id);
}

QString carriedAt(const Project& project, const Selection& selection, const QString& point)
{
    if (const CharacterPart* part = partCarriedAt(project, selection, point))
        return part->clip + part->machine;
    const MarkStyle* style = findNamed(project.marks, point);
    return style != nullptr ? style->clip : QString();
}

void setCarriedAt(Project& project, Selection& selection, const QString& point, const QString& clip)
{
    editEntry(project.marks, point, [](MarkStyle& style) { style.clip.clear(); });
    if (editedPart(project, selection) == nullptr) {
        if (clip.isEmpty())
            return;
        Selection ofNew = selection;
        addCharacterOfClip(project, ofNew);
        selection.character = ofNew.character;
    }
    const CharacterPart* carrier = editedPart(project, selection);
    if (carrier == nullptr)
        return;
    const QString on = carrier->name;
    const CharacterPart* carried = partCarriedAt(project, selection, point);
    const Id old = carried != nullptr ? carried->id : Id();
    modify(project.characters, shownCharacter(project, selection)->id, [&](Character& character) {
        if (clip.isEmpty()) {
            removePart(character, old);
        } else if (old) {
            modify(character.parts, old, [&](CharacterPart& part) {
                part.clip = clip;
                part.machine.clear();
                part.variant.clear();
                part.feeds.clear();
            });
        } else {
            const QString name =
                freeName(character.parts, clip.section(u'/', -1, -1, QString::SectionSkipEmpty));
            character.parts.append({.name = name, .clip = clip, .on = on, .at = point, .turn = true});
        }
    });
}

} // namespace cel
