#include "authoring/doll_machine.h"

#include "authoring/templates.h"
#include "model/edits.h"

#include <QSet>

namespace cel {
namespace {

/// The clips of the same source, or of any that a skin dresses along with it.
QList<Clip> clipsOfSameFigure(const Clip& clip, const Project& project, const Art& art)
{
    const auto sourceOf = [&](const QString& frame) {
        const SourceArt* source = art.source(art.sourceOf(frame));
        return source != nullptr ? source->source.name : QString();
    };
    const QString own = sourceOf(clip.keys.value(0).frame);
    QSet<QString> sources{own};
    for (const Skin& skin : project.skins) {
        QSet<QString> dressed(skin.sources.keyBegin(), skin.sources.keyEnd());
        for (const QString& frame : skin.frames.keys())
            dressed.insert(sourceOf(frame));
        if (dressed.contains(own))
            sources.unite(dressed);
    }
    // No layer need have every animation.
    const std::optional<QString> cast = Cast::nameIn(clip.name);
    QList<Clip> clips = project.clips;
    clips.removeIf([&](const Clip& it) {
        return it.keys.isEmpty() || (!sources.contains(sourceOf(it.keys.first().frame)) &&
                                     (!cast || Cast::nameIn(it.name) != cast));
    });
    return clips;
}

QString machineFor(Project& project, const Clip& clip, const QString& name, const Art& art)
{
    Project figure = project;
    figure.clips = clipsOfSameFigure(clip, project, art);
    const auto isItsOwn = [&](const QString& played) {
        const Clip* found = findNamed(figure.clips, played);
        return found != nullptr && (found->id == clip.id || found->link.source == clip.link.source ||
                                    Cast::nameIn(played) == Cast::nameIn(clip.name));
    };
    for (const Machine& machine : std::as_const(project.machines)) {
        if (std::ranges::any_of(clipsOf(machine), isItsOwn))
            return machine.name;
    }
    const bool isTopDown = Cast::allOf(figure.clips).value(0).facingsFor(Role::Run).size() > 2;
    TemplateResult made =
        applyTemplate(isTopDown ? MachineTemplate::TopDown : MachineTemplate::Platformer, figure, clip.name);
    made.machine.name = freeName(project.machines, name);
    addTemplate(project, made);
    return made.machine.name;
}

} // namespace

void giveMachine(Project& project, Id character, const Art& art)
{
    const Character doll = project.characters.at(indexOfId(project.characters, character));
    if (std::ranges::any_of(doll.parts, [](const CharacterPart& part) { return !part.machine.isEmpty(); }))
        return;
    const auto leader = std::ranges::find_if(doll.parts, &CharacterPart::plays);
    const Clip* clip = leader != doll.parts.end() ? findNamed(project.clips, leader->clip) : nullptr;
    if (clip == nullptr || clip->keys.isEmpty())
        return;
    const QString machine = machineFor(project, Clip(*clip), doll.name, art);
    modify(project.characters, character, [&](Character& it) {
        modify(it.parts, leader->id, [&](CharacterPart& part) {
            part.clip.clear();
            part.machine = machine;
        });
    });
}

} // namespace cel
