#include "celwright/character_crowd.hpp"

#include "placer.hpp"

namespace celwright {

CharacterCrowd::CharacterCrowd(const Library& library, CharacterId character, std::size_t size)
{
    if (character.index >= library.characters().size())
        return;
    m_character = &library.m_data->characters[character.index];
    m_recordSize = m_character->info->instanceSize;
    if (m_character->isDoll()) {
        m_bodies = Crowd(*m_character->parts[m_character->playing.front().index].machine);
        m_recordSize = std::max<std::size_t>(m_character->followersSize, 1);
    }
    resize(size);
}

CharacterId CharacterCrowd::id() const
{
    return m_character != nullptr ? CharacterView(*m_character, nullptr).id() : CharacterId{};
}

void CharacterCrowd::update(Flicks step, CrowdSink sink)
{
    if (m_character == nullptr || m_isBusy)
        return;
    m_isBusy = true;
    const PartId body = m_character->playing.front();
    const auto passOn = [&](CrowdNotice heard) {
        heard.notice.part = body;
        if (heard.notice.kind != Notice::Kind::Enter || m_character->info->parts[body.index].machine)
            sink(heard);
    };
    if (m_bodies)
        m_bodies.update(step, sink ? CrowdSink(passOn) : CrowdSink());
    for (std::size_t index = 0; !m_bodies && index < size(); ++index) {
        const auto hear = [&](const Notice& notice) { sink({index, notice}); };
        CharacterView(*m_character, record(index)).update(step, sink ? NoticeSink(hear) : NoticeSink());
    }
    m_isBusy = false;
}

bool CharacterCrowd::resize(std::size_t size)
{
    if (m_character == nullptr || m_isBusy || size > m_records.max_size() / m_character->info->instanceSize)
        return false;
    const std::size_t oldSize = this->size();
    m_bodies.resize(size);
    m_records.resize(size * m_recordSize);
    for (std::size_t index = oldSize; index < size; ++index)
        edit(index, [](CharacterView fresh) { fresh.reset(); });
    return true;
}

bool CharacterCrowd::remove(std::size_t index)
{
    if (index >= size() || m_isBusy)
        return false;
    m_bodies.remove(index);
    std::memmove(record(index), record(size() - 1), m_recordSize);
    m_records.resize(m_records.size() - m_recordSize);
    return true;
}

bool CharacterCrowd::reload(const Library& library)
{
    if (m_isBusy)
        return false;
    const bool isLost = m_character == nullptr;
    const std::string_view name = isLost ? m_lostName : m_character->info->name;
    const std::size_t count = isLost ? m_lostSize : size();
    CharacterCrowd fresh(library, name, count);
    if (!fresh) {
        fresh.m_lostName = name;
        fresh.m_lostSize = count;
    }
    bool keptAll = fresh && !isLost;
    for (std::size_t index = 0; !isLost && index < fresh.size(); ++index) {
        inspect(index, [&](const CharacterView& old) {
            fresh.edit(index, [&](CharacterView instance) { keptAll &= instance.adopt(old); });
        });
    }
    *this = std::move(fresh);
    return keptAll;
}

PartId CharacterCrowd::findPart(std::string_view name) const
{
    return m_character != nullptr ? m_character->partNames.find<PartId>(name) : PartId{};
}

ParameterId CharacterCrowd::findParameter(std::string_view name) const
{
    return m_character != nullptr ? m_character->parameterNames.find<ParameterId>(name) : ParameterId{};
}

// A doll's parameters are those of its one machine, in the same order.
bool CharacterCrowd::set(std::size_t index, ParameterId parameter, double value)
{
    if (m_bodies)
        return m_bodies.set(index, parameter, value);
    return index < size() && CharacterView(*m_character, record(index)).set(parameter, value);
}

bool CharacterCrowd::fire(std::size_t index, ParameterId trigger)
{
    if (m_bodies)
        return m_bodies.fire(index, trigger);
    return index < size() && CharacterView(*m_character, record(index)).fire(trigger);
}

bool CharacterCrowd::setFlip(std::size_t index, bool flip)
{
    return m_bodies ? m_bodies.setFlip(index, flip)
                    : edit(index, [flip](CharacterView instance) { instance.setFlip(flip); });
}

bool CharacterCrowd::setSkin(std::size_t index, PartId part, SkinId skin)
{
    if (m_bodies && part == m_character->playing.front())
        return m_bodies.setSkin(index, skin);
    return index < size() && CharacterView(*m_character, record(index)).setSkin(part, skin);
}

bool CharacterCrowd::freeze(std::size_t index, Flicks time)
{
    return edit(index, [time](CharacterView instance) { instance.freeze(time); });
}

Vec2 CharacterCrowd::moved(std::size_t index) const
{
    Vec2 distance;
    inspect(index, [&](const CharacterView& instance) { distance = instance.moved(); });
    return distance;
}

PlacedPoses CharacterCrowd::poses(std::size_t index) const
{
    if (m_character == nullptr || (index + 1) * m_recordSize > m_records.size() || index >= m_records.size())
        return {};
    if (m_bodies)
        return detail::Placer::dress(*m_character, m_bodies.pose(index), record(index));
    return CharacterView(*m_character, const_cast<std::byte*>(record(index))).poses();
}

bool CharacterCrowd::inspect(std::size_t index, Sink<CharacterView> read) const
{
    if (index >= size() || !read)
        return false;
    std::array<std::byte, celb::maxCharacterSize> bytes;
    std::memcpy(bytes.data(), record(index), m_recordSize);
    if (m_bodies)
        m_bodies.copyOut(index, bytes.data() + m_character->followersSize);
    read(CharacterView(*m_character, bytes.data()));
    return true;
}

bool CharacterCrowd::edit(std::size_t index, Sink<CharacterView> change)
{
    m_bodies.applySettings();
    return change && inspect(index, [&](const CharacterView& instance) {
               const bool wasBusy = std::exchange(m_isBusy, true);
               change(instance);
               m_isBusy = wasBusy;
               std::memcpy(record(index), instance.m_bytes,
                           m_bodies ? m_character->followersSize : m_recordSize);
               if (m_bodies)
                   m_bodies.copyIn(index, instance.m_bytes + m_character->followersSize);
           });
}

} // namespace celwright
