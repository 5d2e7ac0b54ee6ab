#pragma once

#include "celwright/character.hpp"
#include "celwright/crowd.hpp"

namespace celwright {

/// Many instances of one character. It is to Character as Crowd is to Machine, and has the same rules. A
/// paper doll, in which one part plays and the rest follow, is updated as quickly as a Crowd.
class CharacterCrowd {
public:
    CharacterCrowd() = default;
    CharacterCrowd(const Library& library, CharacterId character, std::size_t size = 0);
    CharacterCrowd(const Library& library, std::string_view name, std::size_t size = 0)
        : CharacterCrowd(library, library.findCharacter(name), size)
    {
    }
    CharacterCrowd(Library&&, CharacterId, std::size_t = 0) = delete;
    CharacterCrowd(Library&&, std::string_view, std::size_t = 0) = delete;

    explicit operator bool() const { return m_character != nullptr; }
    [[nodiscard]] CharacterId id() const;
    [[nodiscard]] std::size_t size() const { return m_records.size() / m_recordSize; }

    void update(double seconds, CrowdSink sink = {}) { update(toFlicks(seconds), sink); }
    void update(Flicks step, CrowdSink sink = {});

    bool resize(std::size_t size);
    bool remove(std::size_t index);
    bool reload(const Library& library);
    bool reload(Library&&) = delete;

    [[nodiscard]] PartId findPart(std::string_view name) const;
    [[nodiscard]] ParameterId findParameter(std::string_view name) const;

    /// These are as in CharacterView, for one instance.
    bool set(std::size_t index, ParameterId parameter, double value);
    bool fire(std::size_t index, ParameterId trigger);
    bool setFlip(std::size_t index, bool flip);
    bool setSkin(std::size_t index, PartId part, SkinId skin);
    bool freeze(std::size_t index, double seconds) { return freeze(index, toFlicks(seconds)); }
    bool freeze(std::size_t index, Flicks time);
    [[nodiscard]] Vec2 moved(std::size_t index) const;
    [[nodiscard]] PlacedPoses poses(std::size_t index) const;

    /// As in Crowd, for all else.
    bool inspect(std::size_t index, Sink<CharacterView> read) const;
    bool edit(std::size_t index, Sink<CharacterView> change);

private:
    friend class detail::Path;

    [[nodiscard]] std::byte* record(std::size_t index) { return &m_records[index * m_recordSize]; }
    [[nodiscard]] const std::byte* record(std::size_t index) const
    {
        return &m_records[index * m_recordSize];
    }

    const detail::Character* m_character = nullptr;
    Crowd m_bodies; // For a doll: the part that plays. Its records then hold only the followers' skins.
    std::vector<std::byte> m_records;
    std::size_t m_recordSize = 1;
    bool m_isBusy = false;
    // What it was before a reload that lacked its character.
    std::string m_lostName;
    std::size_t m_lostSize = 0;
};

} // namespace celwright
