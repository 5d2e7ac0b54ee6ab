// The bytes of a character instance: each follower's skin, and then a machine instance for each part that
// plays.
#include "celwright/character.hpp"

#include "placer.hpp"
#include "trail.hpp"

namespace celwright {
namespace {

/// As Reporter, but for the notices of all of a character's parts.
class HeldNotices {
public:
    HeldNotices() {} // NOLINT(modernize-use-equals-default): a default would fill all its room

    void operator()(const Notice& notice)
    {
        if (m_count < room)
            m_notices[m_count] = notice;
        ++m_count;
        m_hasEffects = m_hasEffects || notice.effect;
    }
    [[nodiscard]] bool holdsAll() const { return m_count <= room; }
    [[nodiscard]] bool hasEffects() const { return m_hasEffects; }
    [[nodiscard]] std::span<const Notice> notices() const { return {m_notices, m_count}; }

private:
    static constexpr std::size_t room = 24;
    std::size_t m_count = 0;
    bool m_hasEffects = false;
    union {
        Notice m_notices[room]; // NOLINT(modernize-avoid-c-arrays): so that it can be left unfilled
    };
};

void placeParts(detail::Placer& placer, const CharacterView& view, const detail::Character& character)
{
    for (const PartId id : character.playing)
        placer.show(id, view.part(id).pose());
    placer.place();
}

} // namespace

CharacterView::CharacterView(const Library& library, CharacterId character, std::span<std::byte> bytes)
{
    const detail::Data& data = *library.m_data;
    if (character.index < data.characters.size() &&
        bytes.size() >= data.characterInfos[character.index].instanceSize)
        *this = {data.characters[character.index], bytes.data()};
}

CharacterId CharacterView::id() const
{
    if (m_character == nullptr)
        return {};
    return {static_cast<std::uint32_t>(m_character - m_character->data->characters.data())};
}

template <class Visit>
void CharacterView::forEachPlaying(const Visit& visit) const
{
    if (m_character == nullptr)
        return;
    for (const PartId id : m_character->playing) {
        const detail::Part& playing = m_character->parts[id.index];
        visit(id, MachineView(*playing.machine, m_bytes + playing.offset));
    }
}

MachineView CharacterView::part(PartId part) const
{
    if (m_character == nullptr || part.index >= m_character->parts.size())
        return {};
    const detail::Part& found = m_character->parts[part.index];
    return found.machine != nullptr ? MachineView(*found.machine, m_bytes + found.offset) : MachineView();
}

void CharacterView::reset()
{
    forEachPlaying([this](PartId id, MachineView machine) {
        machine.reset();
        machine.setVariant(m_character->parts[id.index].variant);
    });
    for (PartId id{0}; m_character != nullptr && id.index < m_character->parts.size(); ++id.index)
        setSkin(id, m_character->info->parts[id.index].skin);
}

void CharacterView::start(NoticeSink sink, RuleObserver observer)
{
    run(nullptr, sink, observer);
}

void CharacterView::update(Flicks step, NoticeSink sink, RuleObserver observer)
{
    run(&step, sink, observer);
}

// With no step, it starts.
void CharacterView::run(const Flicks* step, NoticeSink sink, RuleObserver observer)
{
    // A doll's one machine holds its own notices back, and its effects need no placing.
    if (m_character == nullptr || m_character->isDoll() || (!sink && !observer))
        playParts(step, sink, observer);
    else
        playPartsAndThenReport(step, sink, observer);
}

// A great many notices, or an observer, are served by playing a copy again.
void CharacterView::playPartsAndThenReport(const Flicks* step, NoticeSink sink, RuleObserver observer)
{
    std::array<std::byte, celb::maxCharacterSize> before;
    std::memcpy(before.data(), m_bytes, m_character->info->instanceSize);
    HeldNotices held;
    playParts(step, sink ? NoticeSink(held) : NoticeSink(), {});

    detail::Placer placer(*m_character, held.hasEffects() && flip());
    if (held.hasEffects())
        placeParts(placer, *this, *m_character);
    // The sink may change or destroy the instance, so nothing below touches it.
    const auto send = [&](Notice notice) {
        if (notice.effect)
            placer.placeEffect(notice);
        sink(notice);
    };
    if (held.holdsAll() && !observer)
        std::for_each(held.notices().begin(), held.notices().end(), send);
    else
        at(before.data()).playParts(step, sink ? NoticeSink(send) : NoticeSink(), observer);
}

void CharacterView::playParts(const Flicks* step, NoticeSink sink, RuleObserver observer)
{
    forEachPlaying([&](PartId id, MachineView machine) {
        const auto pass = [&, &info = m_character->info->parts[id.index]](Notice notice) {
            notice.part = id;
            if (notice.kind != Notice::Kind::Enter || info.machine)
                sink(notice);
        };
        const auto tell = [&](RuleVerdict verdict) {
            verdict.part = id;
            observer(verdict);
        };
        feed(id.index);
        const NoticeSink ownSink = sink ? NoticeSink(pass) : NoticeSink();
        const RuleObserver ownObserver = observer ? RuleObserver(tell) : RuleObserver();
        if (step != nullptr)
            machine.update(*step, ownSink, ownObserver);
        else
            machine.start(ownSink, ownObserver);
    });
}

void CharacterView::feed(std::uint32_t part)
{
    for (const detail::Feed& feed : m_character->parts[part].feeds)
        this->part(PartId{part}).set(feed.parameter, this->part(feed.part).isIn(feed.state) ? 1 : 0);
}

PlacedPoses CharacterView::poses() const
{
    if (m_character == nullptr)
        return {};
    if (m_character->playing.size() == 1)
        return detail::Placer::dress(*m_character, part(m_character->playing.front()).pose(), m_bytes);
    detail::Placer placer(*m_character, flip());
    placeParts(placer, *this, *m_character);
    return placer.inDrawingOrder(m_bytes);
}

Vec2 CharacterView::moved() const
{
    Vec2 sum;
    forEachPlaying([&](PartId id, const MachineView& machine) {
        const Vec2 own = m_character->info->parts[id.index].carrier ? Vec2() : machine.moved();
        sum = {sum.x + own.x, sum.y + own.y};
    });
    return sum;
}

bool CharacterView::set(ParameterId parameter, double value)
{
    if (m_character == nullptr || parameter.index >= m_character->copies.size())
        return false;
    for (const auto& copy : m_character->copies[parameter.index])
        part(copy.part).set(copy.parameter, value);
    return true;
}

bool CharacterView::fire(ParameterId trigger)
{
    return m_character != nullptr && trigger.index < m_character->parameters.size() &&
           m_character->parameters[trigger.index].type == ParameterType::Trigger && set(trigger, 1);
}

double CharacterView::get(ParameterId parameter) const
{
    if (m_character == nullptr || parameter.index >= m_character->copies.size())
        return 0;
    for (const auto& copy : m_character->copies[parameter.index]) {
        const double value = part(copy.part).get(copy.parameter);
        if (value != 0 || m_character->parameters[parameter.index].type != ParameterType::Trigger)
            return value;
    }
    return 0;
}

void CharacterView::freeze(Flicks time)
{
    forEachPlaying([time](PartId, MachineView machine) { machine.freeze(time); });
}

Flicks CharacterView::frozen() const
{
    return m_character != nullptr ? part(m_character->playing.front()).frozen() : Flicks();
}

void CharacterView::setFlip(bool flip)
{
    forEachPlaying([flip](PartId, MachineView machine) { machine.setFlip(flip); });
}

bool CharacterView::flip() const
{
    return m_character != nullptr && part(m_character->playing.front()).flip();
}

void CharacterView::face(double x, double y)
{
    forEachPlaying([=](PartId, MachineView machine) { machine.face(x, y); });
}

void CharacterView::setSpeedScale(double scale)
{
    forEachPlaying([scale](PartId, MachineView machine) { machine.setSpeedScale(scale); });
}

void CharacterView::setPhase(double phase)
{
    forEachPlaying([phase](PartId, MachineView machine) { machine.setPhase(phase); });
}

bool CharacterView::setSkin(PartId part, SkinId skin)
{
    if (m_character == nullptr || part.index >= m_character->parts.size() || !m_character->data->knows(skin))
        return false;
    if (MachineView machine = this->part(part))
        return machine.setSkin(skin);
    detail::writeAt(m_bytes, m_character->parts[part.index].offset, detail::skinNumberOf(skin));
    return true;
}

bool CharacterView::setSkin(std::string_view part, std::string_view skin)
{
    const auto found = m_character != nullptr ? m_character->data->skinNames.find<SkinId>(skin) : SkinId{};
    return (found || skin.empty()) && setSkin(findPart(part), found);
}

SkinId CharacterView::skin(PartId part) const
{
    if (m_character == nullptr || part.index >= m_character->parts.size())
        return {};
    if (const MachineView machine = this->part(part))
        return machine.skin();
    return detail::skinIdOf(
        detail::readAt<detail::SkinNumber>(m_bytes, m_character->parts[part.index].offset));
}

PartId CharacterView::findPart(std::string_view name) const
{
    return m_character != nullptr ? m_character->partNames.find<PartId>(name) : PartId{};
}

ParameterId CharacterView::findParameter(std::string_view name) const
{
    return m_character != nullptr ? m_character->parameterNames.find<ParameterId>(name) : ParameterId{};
}

std::span<const std::byte> CharacterView::bytes() const
{
    return {m_bytes, m_character != nullptr ? m_character->info->instanceSize : 0};
}

bool CharacterView::restore(std::span<const std::byte> saved)
{
    if (m_character == nullptr || saved.size() != m_character->info->instanceSize)
        return false;
    for (const detail::Part& each : m_character->parts) {
        const std::byte* own = saved.data() + each.offset;
        const bool fits = each.machine != nullptr
                              ? isPossible(*each.machine, own) && isTrailPossible(*each.machine, own)
                              : detail::readAt<detail::SkinNumber>(own) <= m_character->data->skins.size();
        if (!fits)
            return false;
    }
    std::memmove(m_bytes, saved.data(), saved.size());
    return true;
}

bool CharacterView::adopt(const CharacterView& old)
{
    if (m_character == nullptr || old.m_character == nullptr) {
        reset();
        return false;
    }
    std::array<std::byte, celb::maxCharacterSize> copy;
    std::memcpy(copy.data(), old.m_bytes, old.bytes().size());
    const CharacterView before = old.at(copy.data());
    const detail::Character& source = *before.m_character;
    reset();
    // A part that is new takes the shared values. The others then take their own.
    for (ParameterId parameter{0}; parameter.index < source.parameters.size(); ++parameter.index) {
        const ParameterId same = findParameter(source.parameters[parameter.index].name);
        if (same && m_character->parameters[same.index].type != ParameterType::Trigger)
            set(same, before.get(parameter));
    }
    bool keptAll = true;
    for (PartId id{0}; id.index < m_character->parts.size(); ++id.index) {
        const PartInfo& info = m_character->info->parts[id.index];
        const PartId was = before.findPart(info.name);
        if (MachineView machine = part(id))
            keptAll = (before.part(was) && machine.adopt(before.part(was))) && keptAll;
        const bool wasDressed = was && before.skin(was) != source.info->parts[was.index].skin;
        setSkin(id, wasDressed ? m_character->data->sameSkin(*source.data, before.skin(was)) : info.skin);
    }
    setFlip(before.flip());
    return keptAll;
}

Character::Character(const Library& library, CharacterId character)
{
    if (character.index >= library.characters().size())
        return;
    m_storage.resize(library.characters()[character.index].instanceSize);
    CharacterView::operator=(CharacterView(library, character, m_storage));
    reset();
}

Character::Character(const Character& other)
    : CharacterView(other), m_storage(other.m_storage), m_lostName(other.m_lostName)
{
    CharacterView::operator=(at(m_storage.data()));
}

Character& Character::operator=(const Character& other)
{
    if (this != &other) {
        m_lostName = other.m_lostName;
        m_storage = other.m_storage;
        CharacterView::operator=(other.at(m_storage.data()));
    }
    return *this;
}

bool Character::reload(const Library& library)
{
    const std::string_view name = m_character != nullptr ? m_character->info->name : m_lostName;
    Character fresh(library, name);
    if (!fresh)
        fresh.m_lostName = name;
    const bool keptStates = fresh.adopt(*this);
    swap(fresh);
    return keptStates;
}

void Character::swap(Character& other) noexcept
{
    std::swap<CharacterView>(*this, other);
    m_storage.swap(other.m_storage);
    m_lostName.swap(other.m_lostName);
}

} // namespace celwright
