#include "compile/checks/playground_checks.h"

#include "model/places.h"

namespace cel {
namespace {

void checkOpponent(const Opponent& opponent, const Project& project, const Place& place,
                   Diagnostics& diagnostics)
{
    const auto checkKnown = [&](const QString& name, const QStringList& known, const QString& pattern) {
        if (!name.isEmpty() && !known.contains(name))
            diagnostics.warn(place, fill(pattern, name, suggestion(name, known)));
    };
    const Machine* machine = findNamed(project.machines, opponent.machine);
    if (machine == nullptr) {
        diagnostics.warn(place, fill(Tr::tr("unknown machine \"%1\"%2"), opponent.machine,
                                     suggestion(opponent.machine, namesOf(project.machines))));
        return;
    }
    checkKnown(opponent.variant, namesOf(machine->variants), Tr::tr("unknown variant \"%1\"%2"));
    checkKnown(opponent.skin, namesOf(project.skins), Tr::tr("unknown skin \"%1\"%2"));
    checkKnown(opponent.plays, namesOf(machine->scenarios), Tr::tr("unknown scenario \"%1\"%2"));
    checkKnown(opponent.repeats, namesOf(machine->parameters) + namesOf(machine->states),
               Tr::tr("unknown parameter or state \"%1\"%2"));
    if (opponent.everyMs <= 0)
        diagnostics.warn(place, fill(Tr::tr("everyMs must be above 0, not %1"), opponent.everyMs));
}

void checkFreezes(const QList<RecordedInput>& inputs, const Place& place, Diagnostics& diagnostics)
{
    for (qsizetype index = 0; index < inputs.size(); ++index) {
        if (inputs[index].freezeMs < 0)
            diagnostics.warn(place.inside(places::input(index)),
                             fill(Tr::tr("freezeMs must be 0 or more, not %1"), inputs[index].freezeMs));
    }
}

} // namespace

void checkPlaygrounds(const Project& project, const QString& projectPath, Diagnostics& diagnostics)
{
    for (const Machine& machine : project.machines) {
        const Place place{projectPath, places::machine(machine.name), machine.id};
        const QList<Opponent>& opponents = machine.playground.opponents;
        for (qsizetype index = 0; index < opponents.size(); ++index)
            checkOpponent(opponents[index], project, place.inside(places::opponent(index)), diagnostics);
        for (const SavedScenario& scenario : machine.scenarios) {
            const Place inScenario = place.inside(places::scenario(scenario.name), scenario.id);
            checkFreezes(scenario.inputs, inScenario, diagnostics);
            for (qsizetype index = 0; index < scenario.opponents.size(); ++index)
                checkFreezes(scenario.opponents[index].inputs, inScenario.inside(places::opponent(index)),
                             diagnostics);
        }
    }
}

} // namespace cel
