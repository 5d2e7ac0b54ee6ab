#include "import/source_machines.h"

#include "base/folder_above.h"
#include "import/machine_merge.h"
#include "import/pack_names.h"
#include "model/edits.h"
#include "model/opponents.h"

namespace cel {
namespace {

/// Begins the stand-in for a tag that no clip follows. No clip's name does.
constexpr QChar unfollowedMark = u'\0';

void renameClipsOfStates(Machine& machine, const std::function<QString(const QString&)>& nameFor)
{
    for (State& state : machine.states) {
        state.clip = nameFor(state.clip);
        for (Facing& facing : state.directions.clips)
            facing.clip = nameFor(facing.clip);
    }
}

/// A source's machine with the project's names for its clips, and with ids of its own.
Machine inProjectTerms(Machine machine, const QHash<QString, QString>& clipNames)
{
    machine.id = Id::next();
    for (Parameter& parameter : machine.parameters)
        parameter.id = Id::next();
    for (State& state : machine.states)
        state.id = Id::next();
    for (Rule& rule : machine.rules)
        rule.id = Id::next();
    renameClipsOfStates(machine,
                        [&](const QString& tag) { return clipNames.value(tag, unfollowedMark + tag); });
    return machine;
}

void fillInClips(Machine& machine, const std::function<QString(const QString& tag)>& clipFor)
{
    renameClipsOfStates(machine, [&](const QString& clip) {
        return clip.startsWith(unfollowedMark) ? clipFor(clip.sliced(1)) : clip;
    });
}

Machine& addLinkedMachine(Project& project, Machine machine, const QString& source, const QString& folder)
{
    machine.link = {source, machine.name};
    machine.name = freeName(project.machines, underFolder(folder, machine.name));
    return project.machines.emplace_back(std::move(machine));
}

bool isNamedByOthers(const Project& project, const Machine& machine)
{
    const auto runsIt = [&](const Character& character) {
        return std::ranges::count(character.parts, machine.name, &CharacterPart::machine) > 0;
    };
    const auto fightsIt = [&](const Machine& other) {
        return findNamed(opponentMachinesOf(project, other), machine.name) != nullptr;
    };
    const auto choosesIt = [&](const ExportTarget& target) { return target.only.contains(machine.name); };
    return std::ranges::any_of(project.characters, runsIt) ||
           std::ranges::any_of(project.machines, fightsIt) || std::ranges::any_of(project.exports, choosesIt);
}

/// A machine that its source no longer has goes too, unless the user has made anything of it.
void dropMachine(Project& project, const Machine& machine, Machine was, ArtChange& change)
{
    was.name = machine.name;
    was.link = machine.link;
    if (machineWithoutIds(was) == machineWithoutIds(machine) && !isNamedByOthers(project, machine)) {
        change.removedMachines.append(machine.name);
        removeById(project.machines, machine.id);
    } else {
        modify(project.machines, machine.id, [](Machine& it) { it.link = {}; });
    }
}

} // namespace

QHash<QString, QString> clipNamesByTag(const Project& project, const QString& source)
{
    QHash<QString, QString> names;
    for (const Clip& clip : project.clips) {
        if (clip.link.source == source && !names.contains(clip.link.tag))
            names.insert(clip.link.tag, clip.name);
    }
    return names;
}

QList<Id> addMachinesOfSource(Project& project, const SourceArt& art, const QString& folder)
{
    QList<Id> added;
    for (const Machine& given : art.content.machines) {
        const Machine machine = inProjectTerms(given, clipNamesByTag(project, art.source.name));
        added.append(addLinkedMachine(project, machine, art.source.name, folder).id);
        fillInClips(project.machines.last(), std::identity());
        modify(project.sources, art.source.id, [&](Source& source) { source.machines.append(given); });
    }
    return added;
}

QString describeNewMachine(const Machine& machine)
{
    return fill(Tr::tr("New machine %1, with %2 and %3"), machine.name, countOfStates(machine.states.size()),
                countOfRules(machine.rules.size()));
}

bool hasOtherMachines(const SourceArt& art)
{
    return !std::ranges::equal(
        art.source.machines, art.content.machines,
        [](const Machine& a, const Machine& b) { return machineWithoutIds(a) == machineWithoutIds(b); });
}

void followMachines(Project& project, const SourceArt& art, const QHash<QString, QString>& namesBefore,
                    const std::function<QString(const QString& tag)>& clipFor, ArtChange& change)
{
    const QString& source = art.source.name;
    const QHash<QString, QString> names = clipNamesByTag(project, source);
    const QList<Machine>& given = art.content.machines;
    // A machine is named after its file, which may have been renamed and relinked.
    const bool isTheOne = art.source.machines.size() == 1 && given.size() == 1;
    QSet<QString> followed;
    for (const Machine& ours : QList(project.machines)) {
        const Machine* was =
            ours.link.source == source ? findNamed(art.source.machines, ours.link.tag) : nullptr;
        const Machine* is = isTheOne ? given.data() : findNamed(given, ours.link.tag);
        if (ours.link.source == source)
            followed.insert(ours.link.tag);
        if (was != nullptr && is == nullptr) {
            dropMachine(project, ours, inProjectTerms(*was, namesBefore), change);
        } else if (was != nullptr) {
            Machine merged =
                mergeMachine(ours, inProjectTerms(*was, namesBefore), inProjectTerms(*is, names));
            fillInClips(merged, clipFor);
            if (merged != ours)
                change.updatedMachines.append(ours.name);
            merged.link.tag = is->name;
            editMachine(project, ours.id, [&](Machine& it) { it = merged; });
        }
    }
    for (const Machine& machine : given) {
        if (isTheOne || followed.contains(machine.name) ||
            findNamed(art.source.machines, machine.name) != nullptr)
            continue;
        Machine added = inProjectTerms(machine, names);
        fillInClips(added, clipFor);
        change.addedMachines.append(addLinkedMachine(project, added, source, folderAbove(source)).name);
    }
}

} // namespace cel
