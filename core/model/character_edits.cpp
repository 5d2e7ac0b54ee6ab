#include "model/character_edits.h"

#include "model/edits.h"
#include "model/mark_edits.h"
#include "model/trace_edits.h"

namespace cel {
namespace {

void replaceIfSame(QString& name, const QString& before, const QString& after)
{
    if (name == before && !before.isEmpty())
        name = after;
}

void replaceIfSame(QStringList& names, const QString& before, const QString& after)
{
    if (names.contains(before))
        std::replace(names.begin(), names.end(), before, after);
}

void replaceValues(QMap<QString, QString>& map, const QString& before, const QString& after)
{
    for (QString& value : map)
        replaceIfSame(value, before, after);
}

void replaceKey(QMap<QString, QString>& map, const QString& before, const QString& after)
{
    if (map.contains(before))
        map.insert(after, map.take(before));
}

void replaceSkin(QList<RecordedInput>& inputs, const QString& before, const QString& after)
{
    for (RecordedInput& input : inputs) {
        if (input.skin)
            replaceIfSame(*input.skin, before, after);
        replaceValues(input.skins, before, after);
    }
}

void replaceSkin(Project& project, const QString& before, const QString& after)
{
    for (Character& character : project.characters) {
        for (CharacterPart& part : character.parts)
            replaceIfSame(part.skin, before, after);
    }
    for (Machine& machine : project.machines) {
        for (Opponent& opponent : machine.playground.opponents)
            replaceIfSame(opponent.skin, before, after);
        for (SavedScenario& scenario : machine.scenarios) {
            replaceSkin(scenario.inputs, before, after);
            for (RecordedOpponent& opponent : scenario.opponents)
                replaceSkin(opponent.inputs, before, after);
        }
    }
    for (ExportTarget& target : project.exports) {
        replaceValues(target.outfit, before, after);
        if (target.skins) {
            replaceIfSame(*target.skins, before, after);
            target.skins->removeAll(QString());
        }
    }
}

/// A clip that another character plays keeps the old name too, if that one has such a part.
void renameBehind(Project& project, const Character& character, const QString& before, const QString& after)
{
    QStringList own;
    QStringList others;
    for (const Character& each : std::as_const(project.characters)) {
        for (const CharacterPart& part : each.parts) {
            if (each.id == character.id)
                own += clipsOf(part, each, project);
            else if (findNamed(each.parts, before) != nullptr)
                others += clipsOf(part, each, project);
        }
    }
    for (Clip& clip : project.clips) {
        const auto rename = [&](QStringList& names) {
            if (others.contains(clip.name) && names.contains(before))
                names.append(after);
            else
                replaceIfSame(names, before, after);
        };
        if (!own.contains(clip.name))
            continue;
        rename(clip.behind);
        for (Key& key : clip.keys) {
            if (key.behind)
                rename(*key.behind);
        }
    }
}

void renamePartInScenario(SavedScenario& scenario, const QString& before, const QString& after)
{
    for (RecordedInput& input : scenario.inputs) {
        replaceIfSame(input.part, before, after);
        replaceKey(input.skins, before, after);
    }
    renamePartInTrace(scenario, before, after);
}

/// A target need not name a project's only character.
bool isDressedBy(const ExportTarget& target, const Character& character, const Project& project)
{
    return target.character == character.name ||
           (target.character.isEmpty() && project.characters.size() == 1);
}

bool hasPoint(const QStringList& clips, const QString& point, const Project& project)
{
    return std::ranges::any_of(project.clips, [&](const Clip& clip) {
        return clips.contains(clip.name) && marksOf(clip).contains({Mark::Kind::Point, point});
    });
}

} // namespace

FeedSource feedSourceOf(const Character& character, const QString& text)
{
    FeedSource source;
    for (const CharacterPart& part : character.parts) {
        if (text.startsWith(part.name + u'.') && part.name.size() > source.part.size())
            source = {part.name, text.sliced(part.name.size() + 1)};
    }
    return source;
}

QStringList clipsOf(const CharacterPart& part, const Character& character, const Project& project)
{
    const CharacterPart* leader = part.plays() ? &part : findNamed(character.parts, part.follows);
    if (leader == nullptr)
        return {};
    if (const Machine* machine = findNamed(project.machines, leader->machine))
        return clipsOf(*machine);
    return leader->clip.isEmpty() ? QStringList() : QStringList{leader->clip};
}

QList<Machine> machinesOf(const Character& character, const Project& project)
{
    QList<Machine> machines;
    for (const CharacterPart& part : character.parts) {
        const Machine* machine = findNamed(project.machines, part.machine);
        if (machine != nullptr && findById(machines, machine->id) == nullptr)
            machines.append(*machine);
    }
    return machines;
}

QStringList behindOf(const Clip& clip, const Key& key)
{
    return key.behind.value_or(clip.behind);
}

void renameSkin(Project& project, Id skin, const QString& name)
{
    modify(project.skins, skin,
           [&](Skin& renamed) { replaceSkin(project, std::exchange(renamed.name, name), name); });
}

void removeSkin(Project& project, Id skin)
{
    renameSkin(project, skin, {});
    removeById(project.skins, skin);
}

void renameCharacter(Project& project, Id character, const QString& name)
{
    modify(project.characters, character, [&](Character& renamed) {
        const QString before = std::exchange(renamed.name, name);
        for (Machine& machine : project.machines) {
            for (SavedScenario& scenario : machine.scenarios)
                replaceIfSame(scenario.character, before, name);
        }
        for (ExportTarget& target : project.exports)
            replaceIfSame(target.character, before, name);
        chooseSuccessors(project, before, {name});
    });
}

void renamePart(Project& project, Id character, Id part, const QString& name)
{
    const Character* found = findById(project.characters, character);
    if (found == nullptr || findById(found->parts, part) == nullptr)
        return;
    const Character was = *found;
    const QString before = findById(was.parts, part)->name;
    renameBehind(project, was, before, name);
    for (CharacterPart& each : project.characters[indexOfId(project.characters, character)].parts) {
        each.name = each.id == part ? name : each.name;
        replaceIfSame(each.follows, before, name);
        replaceIfSame(each.on, before, name);
        for (QString& feed : each.feeds) {
            if (const FeedSource source = feedSourceOf(was, feed); source.part == before)
                feed = name + u'.' + source.state;
        }
    }
    for (Machine& machine : project.machines) {
        for (SavedScenario& scenario : machine.scenarios) {
            if (scenario.character == was.name)
                renamePartInScenario(scenario, before, name);
        }
    }
    for (ExportTarget& target : project.exports) {
        if (isDressedBy(target, was, project))
            replaceKey(target.outfit, before, name);
    }
}

void removePart(Character& character, Id part)
{
    const Character was = character;
    const CharacterPart* gone = findById(was.parts, part);
    if (gone == nullptr)
        return;
    character.parts.removeIf([&](const CharacterPart& each) {
        return each.id == part || (!each.plays() && each.follows == gone->name);
    });
    for (CharacterPart& each : character.parts) {
        if (each.on == gone->name) {
            each.on.clear();
            each.at.clear();
            each.turn = false;
        }
        each.feeds.removeIf([&](QMap<QString, QString>::iterator feed) {
            return feedSourceOf(was, *feed).part == gone->name;
        });
    }
}

void removePart(Project& project, Id character, Id part)
{
    modify(project.characters, character, [&](Character& edited) {
        removePart(edited, part);
        for (ExportTarget& target : project.exports) {
            if (isDressedBy(target, edited, project))
                target.outfit.removeIf([&](QMap<QString, QString>::iterator worn) {
                    return findNamed(edited.parts, worn.key()) == nullptr;
                });
        }
    });
}

void followCarryingPoint(Project& project, const QString& before, const QString& after)
{
    for (Character& character : project.characters) {
        for (CharacterPart& part : character.parts) {
            const CharacterPart* carrier = findNamed(character.parts, part.on);
            if (part.at != before || carrier == nullptr)
                continue;
            const QStringList clips = clipsOf(*carrier, character, project);
            if (!hasPoint(clips, before, project) && hasPoint(clips, after, project))
                part.at = after;
        }
    }
}

} // namespace cel
