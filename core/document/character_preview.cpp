#include "document/character_preview.h"

#include "compile/compile.h"
#include "document/shown_character.h"
#include "document/skin_choices.h"
#include "model/character_edits.h"
#include "model/edits.h"
#include "model/mark_edits.h"

#include <algorithm>

namespace cel {
namespace {

/// Where in its machine a part plays a clip.
struct StateAndWay {
    QString state{};
    qsizetype direction = 0;
    qsizetype directions = 1;
};

QStringList clipsInState(const State& state, const Machine& machine, const QString& variant)
{
    const Variant* worn = findNamed(machine.variants, variant);
    return worn != nullptr && worn->clips.contains(state.name) ? worn->clips.value(state.name)
                                                               : clipsOf(Machine{.states = {state}});
}

StateAndWay stateAndWayOf(const CharacterPart& part, const QString& clip, const Project& project)
{
    const Machine* machine = findNamed(project.machines, part.machine);
    for (const State& state : machine != nullptr ? machine->states : QList<State>()) {
        for (const QString& variant : QStringList{QString()} + namesOf(machine->variants)) {
            if (const QStringList clips = clipsInState(state, *machine, variant); clips.contains(clip))
                return {state.name, clips.indexOf(clip), clips.size()};
        }
    }
    return {};
}

/// Its clips, the best first: that of its state of the same name, or of its first, facing the same way.
QList<const Clip*> companionClipsOf(const CharacterPart& part, const Character& character,
                                    const StateAndWay& edited, const Project& project)
{
    QList<const Clip*> clips = playableClipsOf(part, character, project);
    const Machine* machine = findNamed(project.machines, part.machine);
    if (machine == nullptr || machine->states.isEmpty())
        return clips;
    const State* state = findNamed(machine->states, edited.state);
    if (state == nullptr)
        state = findNamed(machine->states, machine->initial);
    const QStringList ways =
        clipsInState(state != nullptr ? *state : machine->states.first(), *machine, part.variant);
    const QString best = ways.value(edited.direction * ways.size() / edited.directions);
    std::ranges::stable_partition(clips, [&](const Clip* clip) { return clip->name == best; });
    return clips;
}

/// For each part that the edited one hangs from, the point that it needs.
QHash<QString, QString> pointsHolding(const CharacterPart& edited, const Character& character)
{
    QHash<QString, QString> points;
    for (const CharacterPart* part = &edited;
         part != nullptr && !part->on.isEmpty() && !points.contains(part->on);
         part = findNamed(character.parts, part->on))
        points.insert(part->on, part->at);
    return points;
}

/// The first clip that has the point, less its keys that lack it, so that what is edited never vanishes.
std::optional<Clip> firstHolding(const QList<const Clip*>& clips, const QString& point)
{
    for (const Clip* clip : clips) {
        Clip holding = *clip;
        if (!point.isEmpty())
            holding.keys.removeIf([&](const Key& key) {
                return !shows(*clip, key, {Mark::Kind::Point, point});
            });
        if (!holding.keys.isEmpty())
            return holding;
    }
    return std::nullopt;
}

/// What hangs from a point that is never there stands on its own, so that it can still be edited.
void letGo(Character& character, const QString& carrier, const QString& point)
{
    for (CharacterPart& part : character.parts) {
        if (part.on == carrier && part.at == point) {
            part.on.clear();
            part.at.clear();
            part.turn = false;
        }
    }
}

void carryStyledClips(Character& character, const QString& carrier, const Clip& clip, const Project& project)
{
    for (const MarkStyle& style : project.marks) {
        const auto isThere = [&](const CharacterPart& part) {
            return part.on == carrier && part.at == style.name;
        };
        if (!style.clip.isEmpty() && std::ranges::none_of(std::as_const(character.parts), isThere) &&
            marksOf(clip).contains({Mark::Kind::Point, style.name})) {
            // Its id must be the same each time, and no other part's.
            const Id id{~static_cast<decltype(Id::value)>(character.parts.size())};
            character.parts.append({.id = id,
                                    .name = freeName(character.parts, "carried"),
                                    .clip = style.clip,
                                    .on = carrier,
                                    .at = style.name,
                                    .turn = true});
        }
    }
}

/// Adds what the parts wear, less all that their clips do not show.
void addWornSkins(Project& preview, Character& character, const Project& project, const Art& art)
{
    QList<const Clip*> clips;
    for (const Clip& clip : std::as_const(preview.clips))
        clips.append(&clip);
    const ShownFrames frames(clips, art);
    for (CharacterPart& part : character.parts) {
        const Skin* skin = findNamed(project.skins, part.skin);
        if (skin == nullptr)
            part.skin.clear();
        else if (findNamed(preview.skins, part.skin) == nullptr)
            preview.skins.append(frames.narrowed(*skin));
    }
}

/// A project of that character alone, in which each part that plays has a clip of its own name.
Project previewProjectOf(const Character& whole, const CharacterPart& edited, const Clip& clip,
                         const Project& project, const Art& art)
{
    Project preview;
    preview.tickRate = project.tickRate;
    preview.sources = project.sources;
    const StateAndWay where = stateAndWayOf(edited, clip.name, project);
    QHash<QString, QString> points = pointsHolding(edited, whole);
    points.remove(edited.name); // In a ring, it would lose keys.
    Character character = whole;
    for (const CharacterPart& part : whole.parts) {
        const QList<const Clip*> clips =
            part.id == edited.id ? QList{&clip} : companionClipsOf(part, whole, where, project);
        std::optional<Clip> played = firstHolding(clips, points.value(part.name));
        if (!played && !clips.isEmpty()) {
            letGo(character, part.name, points.value(part.name));
            played = *clips.first();
        }
        if (!played) {
            removePart(character, part.id);
        } else if (part.plays()) {
            played->name = part.name;
            preview.clips.append(*played);
        }
    }
    for (CharacterPart& part : character.parts) {
        part.clip = part.plays() ? part.name : QString();
        part.machine.clear();
        part.variant.clear();
        part.feeds.clear();
    }
    addWornSkins(preview, character, project, art);
    preview.characters = {character};
    return preview;
}

} // namespace

bool CharacterPreview::refresh(const Project& project, const Art& art, const Selection& selection,
                               bool showsCharacter)
{
    const Clip* clip = findById(project.clips, selection.clip);
    const CharacterPart* real = showsCharacter ? editedPart(project, selection) : nullptr;
    const CharacterPart edited = real != nullptr ? *real : CharacterPart{.id = {}, .name = "clip"};
    Character character = real != nullptr ? *shownCharacter(project, selection)
                                          : Character{.id = {}, .name = "preview", .parts = {edited}};
    Project preview;
    if (clip != nullptr && !clip->keys.isEmpty() && showsCharacter) {
        carryStyledClips(character, edited.name, *clip, project);
        if (real != nullptr || character.parts.size() > 1)
            preview = previewProjectOf(character, edited, *clip, project, art);
    }
    m_parts = preview.characters.isEmpty() ? QList<CharacterPart>() : preview.characters.constFirst().parts;
    const rt::PartId before =
        std::exchange(m_edited, rt::PartId{static_cast<std::uint32_t>(indexOfId(m_parts, edited.id))});
    if (preview == m_project && m_parts.isEmpty() == m_library.characters().empty())
        return before.index != m_edited.index;
    m_project = preview;
    Diagnostics shownElsewhere;
    m_library = m_parts.isEmpty()
                    ? rt::Library()
                    : compileCharacterPreview(preview, art, preview.characters.constFirst(), shownElsewhere);
    return true;
}

rt::PlacedPoses CharacterPreview::posesAt(rt::Flicks time, bool flip) const
{
    if (!*this)
        return {};
    rt::Character character(m_library, rt::CharacterId{0});
    character.setFlip(flip);
    character.start();
    character.update(time);
    return character.poses();
}

QString CharacterPreview::pointCarrying(rt::PartId id) const
{
    // The compiler has refused any ring.
    for (const CharacterPart* held = &part(id); held != nullptr;
         held = findNamed(m_parts, held->plays() ? held->on : held->follows)) {
        if (held->on == part(m_edited).name)
            return held->at;
    }
    return {};
}

} // namespace cel
