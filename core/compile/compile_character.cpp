#include "compile/compiler.h"

#include "art/counterparts.h"
#include "model/character_edits.h"
#include "model/machine_edits.h"
#include "model/places.h"

namespace cel {
namespace {

template <class Item>
std::uint32_t indexOfNamed(const QList<Item>& items, const QString& name)
{
    const Item* item = name.isEmpty() ? nullptr : findNamed(items, name);
    return item != nullptr ? static_cast<std::uint32_t>(item - items.data()) : celb::none;
}

/// No less than the runtime will need: a header and a trail, the parameters, a skin, and a copy of all that.
std::size_t mostBytesOf(const Character& character, const Project& project)
{
    std::size_t bytes = 0;
    for (const CharacterPart& part : character.parts) {
        const Machine* machine = findNamed(project.machines, part.machine);
        bytes += part.plays() ? 2 * (60 + 8 * (machine != nullptr ? machine->parameters.size() : 0)) : 2;
    }
    return bytes;
}

} // namespace

bool Compiler::checkKnown(const QString& name, const QStringList& known, const QString& pattern,
                          const Place& place)
{
    if (!known.contains(name))
        error(place, fill(pattern, name, suggests() ? suggestion(name, known) : QString()));
    return known.contains(name);
}

void Compiler::checkSkin(const Skin& skin, const Place& place)
{
    for (auto pair = skin.sources.begin(); pair != skin.sources.end(); ++pair) {
        for (const QString& source : {pair.key(), *pair}) {
            if (findNamed(m_project.sources, source) == nullptr)
                checkKnown(source, namesOf(m_project.sources), Tr::tr("unknown source \"%1\"%2"), place);
        }
    }
    for (auto pair = skin.frames.begin(); pair != skin.frames.end(); ++pair) {
        for (const QString& frame : {pair.key(), *pair}) {
            if (m_art.frame(frame) == nullptr)
                reportMissingFrame(frame, place);
        }
    }
}

void Compiler::addSkin(const Skin& skin)
{
    const Place place{m_path, places::skin(skin.name), skin.id};
    if (!checkName(skin.name, m_skinNames, place) || m_skinIndices.contains(skin.name))
        return;
    if (m_skinIndices.size() == celb::maxSkins) {
        error(place, fill(Tr::tr("the project has more skins than the limit of %1"), celb::maxSkins));
        return;
    }
    checkSkin(skin, place);
    const QHash<QString, QString> counterparts = counterpartsOf(skin, m_project, m_art);
    QStringList originals = counterparts.keys();
    if (!m_clipIndices.isEmpty())
        originals.removeIf([this](const QString& frame) { return !m_shownFrames.contains(frame); });
    originals.sort();
    for (const QString& original : std::as_const(originals)) {
        const Frame& frame = *m_art.frame(counterparts[original]);
        const celb::StringIndex name = m_out.string(original);
        m_out.tables().counterparts.push_back({name, m_out.frame(frame.name, frame.image)});
    }
    m_skinIndices.insert(skin.name, static_cast<std::uint32_t>(m_skinIndices.size()));
    m_out.tables().skins.push_back({m_out.string(skin.name), static_cast<std::uint32_t>(originals.size())});
}

void Compiler::addCharacter(const Character& character)
{
    const Place place{m_path, places::character(character.name), character.id};
    const qsizetype errorsBefore = m_errorCount;
    checkName(character.name, m_characterNames, place);
    if (character.parts.isEmpty())
        error(place, Tr::tr("the character has no parts"));
    if (character.parts.size() > rt::maxParts || mostBytesOf(character, m_project) > celb::maxCharacterSize) {
        error(place,
              fill(Tr::tr("it has more than %1 parts, or its parts have too many parameters"), rt::maxParts));
        return;
    }
    QSet<QString> names;
    // What it plays may have been left out for a fault that has been reported as its own.
    bool hasAll = true;
    for (const CharacterPart& part : character.parts) {
        const Place here = place.inside(places::part(part.name), part.id);
        checkName(part.name, names, here);
        checkWhatPartPlays(part, character, here);
        checkCarrier(part, character, here);
        checkFeeds(part, character, here);
        hasAll =
            hasAll && (part.skin.isEmpty() || m_skinIndices.contains(part.skin)) &&
            (!part.plays() || m_machineIndices.contains(part.machine) || m_clipIndices.contains(part.clip));
    }
    checkSharedParameters(character, place);
    if (!hasAll || m_errorCount != errorsBefore)
        return;
    for (const CharacterPart& part : character.parts)
        emitPart(part, character);
    m_out.tables().characters.push_back(
        {m_out.string(character.name), static_cast<std::uint32_t>(character.parts.size())});
}

void Compiler::checkWhatPartPlays(const CharacterPart& part, const Character& character, const Place& place)
{
    if (QStringList{part.machine, part.clip, part.follows}.count(QString()) != 2)
        error(place, Tr::tr(R"(a part must have one of "machine", "clip" and "follows")"));
    if (!part.machine.isEmpty())
        checkKnown(part.machine, namesOf(m_project.machines), Tr::tr("unknown machine \"%1\"%2"), place);
    if (!part.clip.isEmpty())
        checkClipName(part.clip, place);
    if (!part.plays() &&
        checkKnown(part.follows, namesOf(character.parts), Tr::tr("unknown part \"%1\"%2"), place) &&
        !findNamed(character.parts, part.follows)->plays())
        error(place, fill(Tr::tr("it follows \"%1\", which is a follower itself"), part.follows));
    if (!part.skin.isEmpty())
        checkKnown(part.skin, namesOf(m_project.skins), Tr::tr("unknown skin \"%1\"%2"), place);
    if (!part.variant.isEmpty()) {
        const Machine* machine = findNamed(m_project.machines, part.machine);
        checkKnown(part.variant, machine != nullptr ? namesOf(machine->variants) : QStringList(),
                   Tr::tr("unknown variant \"%1\"%2"), place);
    }
}

void Compiler::checkCarrier(const CharacterPart& part, const Character& character, const Place& place)
{
    if (part.on.isEmpty() != part.at.isEmpty() || (part.turn && part.on.isEmpty()))
        error(place, Tr::tr(R"(a carried part needs both "on", a part, and "at", a point of that)"));
    if (part.on.isEmpty() ||
        !checkKnown(part.on, namesOf(character.parts), Tr::tr("unknown part \"%1\"%2"), place))
        return;
    if (!part.plays())
        error(place, Tr::tr("a follower goes with the part that it follows, so it cannot be carried"));
    else if (!findNamed(character.parts, part.on)->plays())
        error(place, fill(Tr::tr("\"%1\" is a follower, so it has no point to carry it at"), part.on));

    QStringList ring{part.name};
    for (const CharacterPart* carrier = findNamed(character.parts, part.on);
         carrier != nullptr && !ring.contains(carrier->name);
         carrier = findNamed(character.parts, carrier->on))
        ring.append(carrier->name);
    if (findNamed(character.parts, ring.constLast())->on == part.name)
        error(place, fill(Tr::tr("its carriers make a ring: %1"), (ring << part.name).join(u" → ")));
}

void Compiler::checkFeeds(const CharacterPart& part, const Character& character, const Place& place)
{
    const Machine* machine = findNamed(m_project.machines, part.machine);
    for (auto feed = part.feeds.begin(); feed != part.feeds.end(); ++feed) {
        const Place here = place.inside("\"feeds\"");
        const QList<Parameter> parameters = machine != nullptr ? machine->parameters : QList<Parameter>();
        if (checkKnown(feed.key(), namesOf(parameters), Tr::tr("unknown parameter \"%1\"%2"), here) &&
            findNamed(parameters, feed.key())->type != ParameterType::Bool)
            error(here, fill(Tr::tr("\"%1\" is not a bool, so it cannot be fed"), feed.key()));
        const FeedSource source = feedSourceOf(character, *feed);
        const CharacterPart* feeder = findNamed(character.parts, source.part);
        const Machine* fed = feeder != nullptr ? findNamed(m_project.machines, feeder->machine) : nullptr;
        if (fed == nullptr)
            error(here,
                  fill(Tr::tr("\"%1\" must be a part that runs a machine, a dot, and a state or a group"),
                       *feed));
        else if (source.state == anyState || statesCoveredBy(*fed, source.state).isEmpty())
            error(here, unknownState(source.state, *fed, true));
    }
}

void Compiler::checkSharedParameters(const Character& character, const Place& place)
{
    QHash<QString, std::pair<ParameterType, QString>> firsts;
    for (const CharacterPart& part : character.parts) {
        const Machine* machine = findNamed(m_project.machines, part.machine);
        for (const Parameter& parameter : machine != nullptr ? machine->parameters : QList<Parameter>()) {
            const auto [type, owner] = firsts.value(parameter.name, {parameter.type, part.name});
            firsts.insert(parameter.name, {type, owner});
            if (type != parameter.type)
                error(
                    place.inside(places::part(part.name), part.id),
                    fill(Tr::tr("parts share parameters by name, but \"%1\" has another type in part \"%2\""),
                         parameter.name, owner));
        }
    }
}

void Compiler::emitPart(const CharacterPart& part, const Character& character)
{
    const Machine* machine = findNamed(m_project.machines, part.machine);
    m_out.tables().parts.push_back(
        {.name = m_out.string(part.name),
         .machine = m_machineIndices.value(part.machine, celb::none),
         .clip = m_clipIndices.value(part.clip, celb::none),
         .follows = indexOfNamed(character.parts, part.follows),
         .skin = m_skinIndices.value(part.skin, celb::none),
         .variant = machine != nullptr ? indexOfNamed(machine->variants, part.variant) : celb::none,
         .carrier = indexOfNamed(character.parts, part.on),
         .point = part.on.isEmpty() ? celb::none : m_out.string(part.at),
         .turns = part.turn ? 1U : 0U,
         .feedCount = static_cast<std::uint32_t>(part.feeds.size())});
    for (auto feed = part.feeds.begin(); machine != nullptr && feed != part.feeds.end(); ++feed) {
        const FeedSource source = feedSourceOf(character, *feed);
        m_out.tables().feeds.push_back({indexOfNamed(machine->parameters, feed.key()),
                                        indexOfNamed(character.parts, source.part),
                                        m_out.string(source.state)});
    }
}

} // namespace cel
