#include "simulate/played_character.h"

#include "model/character_edits.h"
#include "model/opponents.h"

namespace cel {

const Machine* leadMachineOf(const Character& character, const Project& project)
{
    for (const CharacterPart& part : character.parts) {
        if (const Machine* machine = findNamed(project.machines, part.machine))
            return machine;
    }
    return nullptr;
}

QList<Character> charactersOnStageOf(const Machine& machine, Id played, const Project& project)
{
    QList<Character> characters;
    for (const Character& character : project.characters) {
        if (character.id == played ||
            std::ranges::count(machine.scenarios, character.name, &SavedScenario::character) > 0)
            characters.append(character);
    }
    return characters;
}

QList<Machine> otherMachinesOnStageOf(const Machine& machine, const QList<Character>& characters,
                                      const Project& project)
{
    QList<Machine> others = opponentMachinesOf(project, machine);
    for (const Character& character : characters) {
        for (const Machine& other : machinesOf(character, project)) {
            if (other.id != machine.id && findById(others, other.id) == nullptr)
                others.append(other);
        }
    }
    return others;
}

Machine asOneMachine(const Character& character, const QList<Machine>& machines)
{
    Machine whole = machines.first();
    if (character.parts.isEmpty())
        return whole;
    whole.variants.clear();
    QStringList fed;
    for (const CharacterPart& part : character.parts) {
        fed += part.feeds.keys();
        const Machine* machine = findNamed(machines, part.machine);
        if (machine == nullptr || machine->id == whole.id)
            continue;
        whole.states += machine->states;
        for (const Parameter& parameter : machine->parameters) {
            if (findNamed(whole.parameters, parameter.name) == nullptr)
                whole.parameters.append(parameter);
        }
    }
    whole.parameters.removeIf([&](const Parameter& parameter) { return fed.contains(parameter.name); });
    return whole;
}

} // namespace cel
