#include "model/uses.h"

#include "model/machine_edits.h"
#include "model/places.h"

#include <QSet>

namespace cel {
namespace {

Use useIn(const Machine& machine, const QString& part, Id id)
{
    return {places::machine(machine.name) + ", " + part, machine.id, id};
}

} // namespace

QList<Use> usesOfEvent(const Project& project, const QString& event)
{
    QList<Use> uses;
    for (const Clip& clip : project.clips) {
        for (qsizetype i = 0; i < clip.keys.size(); ++i) {
            if (findNamed(clip.keys[i].events, event) != nullptr)
                uses.append({places::clip(clip.name) + ", " + places::key(i), clip.id, clip.keys[i].id});
        }
    }
    for (const Machine& machine : project.machines) {
        for (qsizetype i = 0; i < machine.rules.size(); ++i) {
            if (findNamed(machine.rules[i].events, event) != nullptr)
                uses.append(useIn(machine, places::rule(i), machine.rules[i].id));
        }
    }
    return uses;
}

QList<Use> usesOfClip(const Project& project, const QString& clip)
{
    QList<Use> uses;
    for (const Machine& machine : project.machines) {
        for (const State& state : machine.states) {
            if (clipsOf(state).contains(clip))
                uses.append(useIn(machine, places::state(state.name), state.id));
        }
        for (const Variant& variant : machine.variants) {
            if (clipsOf(variant).contains(clip))
                uses.append(useIn(machine, places::variant(variant.name), variant.id));
        }
        if (std::ranges::count(machine.playground.props, clip, &Prop::clip) > 0)
            uses.append(useIn(machine, Tr::tr("the playground's scenery"), {}));
    }
    for (const Character& character : project.characters) {
        for (const CharacterPart& part : character.parts) {
            if (part.clip == clip)
                uses.append({places::character(character.name) + ", " + places::part(part.name), character.id,
                             part.id});
        }
    }
    for (const MarkStyle& mark : project.marks) {
        if (mark.clip == clip)
            uses.append({places::point(mark.name)});
    }
    for (const Event& event : project.events) {
        if (event.effect == clip)
            uses.append({places::event(event.name)});
    }
    return uses;
}

QList<Use> usesOfSource(const Project& project, const Source& source)
{
    const QStringList names = namesOf(source.frames);
    const QSet<QString> frames(names.begin(), names.end());
    QList<Use> uses;
    for (const Clip& clip : project.clips) {
        const auto found =
            std::ranges::find_if(clip.keys, [&](const Key& key) { return frames.contains(key.frame); });
        if (found != clip.keys.end())
            uses.append({places::clip(clip.name), clip.id, found->id});
    }
    return uses;
}

} // namespace cel
