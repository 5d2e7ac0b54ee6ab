#pragma once

#include "celwright/machine.hpp"
#include "celwright/placed_pose.hpp"

namespace celwright {

namespace detail {
struct Character;
}

/// Several sprites that act as one, in bytes that the caller owns. Most games want Character, which owns its
/// bytes. What is not said here is as for a MachineView, and no function allocates.
class CharacterView {
public:
    CharacterView() = default;
    /// `bytes` holds CharacterInfo::instanceSize bytes, at any alignment. Call reset() on new ones.
    CharacterView(const Library& library, CharacterId character, std::span<std::byte> bytes);
    CharacterView(Library&&, CharacterId, std::span<std::byte>) = delete;

    explicit operator bool() const { return m_character != nullptr; }
    [[nodiscard]] CharacterId id() const;

    /// Another instance of the same character.
    [[nodiscard]] CharacterView at(std::byte* bytes) const
    {
        CharacterView view = *this;
        view.m_bytes = bytes;
        return view;
    }

    /// As new: each part has the skin and the variant that it starts with.
    void reset();
    /// Parts start and update in the order of their list. The notices follow once all have, in that order.
    void start(NoticeSink sink = {}, RuleObserver observer = {});
    void update(double seconds, NoticeSink sink = {}, RuleObserver observer = {})
    {
        update(toFlicks(seconds), sink, observer);
    }
    void update(Flicks step, NoticeSink sink = {}, RuleObserver observer = {});

    /// What to draw.
    [[nodiscard]] PlacedPoses poses() const;
    /// The sum of the motion of the parts that are not carried.
    [[nodiscard]] Vec2 moved() const;

    /// These reach every part that has the parameter. Its handle is an index into CharacterInfo::parameters.
    bool set(ParameterId parameter, double value);
    bool set(std::string_view parameter, double value) { return set(findParameter(parameter), value); }
    bool fire(ParameterId trigger);
    bool fire(std::string_view trigger) { return fire(findParameter(trigger)); }
    /// The value in the first part that has it. A trigger is 1 while any part has yet to use its copy.
    [[nodiscard]] double get(ParameterId parameter) const;
    [[nodiscard]] double get(std::string_view parameter) const { return get(findParameter(parameter)); }

    /// These reach every part.
    void freeze(double seconds) { freeze(toFlicks(seconds)); }
    void freeze(Flicks time);
    [[nodiscard]] Flicks frozen() const;
    void setFlip(bool flip);
    [[nodiscard]] bool flip() const;
    void face(double x, double y);
    void setSpeedScale(double scale);
    void setPhase(double phase);

    /// `SkinId{}`, or an empty name, is no skin; a follower then shows nothing. False for an unknown part or
    /// skin.
    bool setSkin(PartId part, SkinId skin);
    bool setSkin(std::string_view part, std::string_view skin);
    [[nodiscard]] SkinId skin(PartId part) const;

    /// A part that plays, for its state, its variant and all else. It is a view of this character's bytes.
    /// One that plays a clip has no id, no parameters and one nameless state. False for a follower.
    [[nodiscard]] MachineView part(PartId part) const;
    [[nodiscard]] MachineView part(std::string_view name) const { return part(findPart(name)); }

    [[nodiscard]] PartId findPart(std::string_view name) const;
    [[nodiscard]] ParameterId findParameter(std::string_view name) const;

    [[nodiscard]] std::span<const std::byte> bytes() const;
    bool restore(std::span<const std::byte> saved);
    /// Parts and skins are matched by name. A part that is new, or wore the skin that it starts with, starts
    /// with its own. False if any part that plays has to start afresh.
    bool adopt(const CharacterView& old);

private:
    friend class Character;
    friend class CharacterCrowd;
    friend class detail::Path;
    CharacterView(const detail::Character& character, std::byte* bytes)
        : m_character(&character), m_bytes(bytes)
    {
    }

    template <class Visit>
    void forEachPlaying(const Visit& visit) const;
    void run(const Flicks* step, NoticeSink sink, RuleObserver observer);
    void playPartsAndThenReport(const Flicks* step, NoticeSink sink, RuleObserver observer);
    void playParts(const Flicks* step, NoticeSink sink, RuleObserver observer);
    void feed(std::uint32_t part);

    const detail::Character* m_character = nullptr;
    std::byte* m_bytes = nullptr;
};

/// A character instance that owns its bytes, and borrows its library. It allocates only when made or copied.
class Character : public CharacterView {
public:
    Character() = default;
    Character(const Library& library, CharacterId character);
    Character(const Library& library, std::string_view name) : Character(library, library.findCharacter(name))
    {
    }
    Character(Library&&, CharacterId) = delete;
    Character(Library&&, std::string_view) = delete;

    Character(const Character& other);
    Character(Character&& other) noexcept { swap(other); }
    /// From a copy of itself, as in rolling back, it allocates nothing and its views stay valid.
    Character& operator=(const Character& other);
    Character& operator=(Character&& other) noexcept
    {
        swap(other);
        return *this;
    }
    ~Character() = default;

    /// As Machine::reload().
    bool reload(const Library& library);
    bool reload(Library&&) = delete;

private:
    void swap(Character& other) noexcept;

    std::vector<std::byte> m_storage;
    std::string m_lostName; // After a reload that lacked it.
};

} // namespace celwright
