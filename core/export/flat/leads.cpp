#include "export/flat/leads.h"

#include "compile/compiler.h"
#include "model/character_edits.h"
#include "model/machine_edits.h"

#include <cmath>
#include <numbers>

namespace cel {
namespace {

QString firstClipWithoutFolder(const State& state)
{
    return clipsOf(state).value(0).section(u'/', -1);
}

/// A clip that two directions share is taken from the one that does not mirror it.
void addLeadsOfState(QList<Lead>& leads, qsizetype part, const State& state, const Variant& variant)
{
    const QStringList clips = variant.clips.value(state.name, clipsOf(state));
    const QList<Facing>& facings = state.directions.clips;
    const qsizetype count = std::max<qsizetype>(facings.size(), 1);
    for (const bool isMirrored : {false, true}) {
        for (qsizetype index = 0; index < count; ++index) {
            const QString clip = clips.value(clips.size() == 1 ? 0 : index);
            const double angle =
                2 * std::numbers::pi * static_cast<double>(index) / static_cast<double>(count);
            if (facings.value(index).flip == isMirrored && std::ranges::count(leads, clip, &Lead::clip) == 0)
                leads.append(
                    {clip, part, state.name, variant.name, {std::cos(angle), std::sin(angle)}, isMirrored});
        }
    }
}

Variant startingVariantOf(const CharacterPart& part, const Machine& machine)
{
    const Variant* variant = findNamed(machine.variants, part.variant);
    return variant != nullptr ? *variant : Variant();
}

} // namespace

qsizetype mainPartOf(const Character& character, const Project& project)
{
    qsizetype main = -1;
    std::tuple<bool, qsizetype, qsizetype> best;
    for (qsizetype index = 0; index < character.parts.size(); ++index) {
        const CharacterPart& part = character.parts[index];
        const qsizetype dependents = std::ranges::count_if(character.parts, [&](const CharacterPart& it) {
            return it.follows == part.name || it.on == part.name;
        });
        const std::tuple rank{!part.machine.isEmpty(), dependents, clipsOf(part, character, project).size()};
        if (part.plays() && part.on.isEmpty() && (main < 0 || rank > best)) {
            main = index;
            best = rank;
        }
    }
    return main;
}

const State* partnerOf(const State& state, const Machine& machine)
{
    if (const State* namesake = findNamed(machine.states, state.name))
        return namesake;
    const auto found =
        std::ranges::find(machine.states, firstClipWithoutFolder(state), firstClipWithoutFolder);
    return found != machine.states.end() ? &*found : nullptr;
}

QList<Lead> leadsOf(const Character& character, const Project& project)
{
    const qsizetype main = mainPartOf(character, project);
    if (main < 0)
        return {};
    QList<Lead> leads;
    const Machine* found = findNamed(project.machines, character.parts[main].machine);
    const Machine own = found != nullptr ? *found : Machine();
    if (found == nullptr)
        leads.append({character.parts[main].clip, main});
    for (const Variant& variant :
         QList{startingVariantOf(character.parts[main], own), Variant()} + own.variants) {
        for (const State& state : own.states)
            addLeadsOfState(leads, main, state, variant);
    }
    for (qsizetype part = 0; part < character.parts.size(); ++part) {
        const Machine* machine = findNamed(project.machines, character.parts[part].machine);
        if (machine == nullptr || part == main)
            continue;
        for (const State& state : machine->states) {
            if (std::ranges::none_of(own.states,
                                     [&](const State& it) { return partnerOf(it, *machine) == &state; }))
                addLeadsOfState(leads, part, state, startingVariantOf(character.parts[part], *machine));
        }
    }
    return leads;
}

} // namespace cel
