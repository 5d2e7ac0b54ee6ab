// Which of one sprite's `hit` boxes touched which of another's `hurt` boxes, during their last updates.
#pragma once

#include "celwright/character_crowd.hpp"
#include "celwright/player.hpp"

namespace celwright {

inline constexpr std::string_view hitBoxName = "hit";
inline constexpr std::string_view hurtBoxName = "hurt";

/// A sprite where the game has it, once moved() has been applied. It borrows the sprite, so use it as an
/// argument and never keep one. `scale` is the size at which it is drawn, and scales its motion too.
class Placed {
public:
    Placed(const Player& player, Vec2 at, float scale = 1) : m_player(&player), m_at(at), m_scale(scale) {}
    Placed(const MachineView& machine, Vec2 at, float scale = 1)
        : m_machine(machine), m_at(at), m_scale(scale)
    {
    }
    Placed(const Crowd& crowd, std::size_t index, Vec2 at, float scale = 1)
        : m_crowd(&crowd), m_index(index), m_at(at), m_scale(scale)
    {
    }
    /// Each part's boxes are where it was placed at each moment. Its parts share one HitMemory: while the
    /// swing that hit a target goes on, no other part hits that target.
    Placed(const CharacterView& character, Vec2 at, float scale = 1)
        : m_character(character), m_at(at), m_scale(scale)
    {
    }
    Placed(const CharacterCrowd& crowd, std::size_t index, Vec2 at, float scale = 1)
        : m_characters(&crowd), m_index(index), m_at(at), m_scale(scale)
    {
    }

private:
    friend class detail::Path;

    const Player* m_player = nullptr;
    MachineView m_machine;
    const Crowd* m_crowd = nullptr;
    CharacterView m_character;
    const CharacterCrowd* m_characters = nullptr;
    std::size_t m_index = 0;
    Vec2 m_at;
    float m_scale;
};

/// The members of a crowd where the game has them. Those beyond the end of `at` are left out.
struct PlacedCrowd {
    const Crowd& crowd;
    std::span<const Vec2> at;
    float scale = 1;
};

struct PlacedCharacterCrowd {
    const CharacterCrowd& crowd;
    std::span<const Vec2> at;
    float scale = 1;
};

/// The last of one attacker's swings that hit one target. Keep one for each pair, and save it for rollback as
/// it is. Clear it when the attacker is reset or replaced.
struct HitMemory {
    std::uint32_t lap = 0;
    std::uint32_t run = 0; ///< 0 until something has hit.
    constexpr bool operator==(const HitMemory&) const = default;
};

struct Hit {
    std::size_t index = 0; ///< Of the target, in a crowd.
    Box hit;               ///< The two boxes where they were on first touching, in the game's coordinates.
    Box hurt;
    RectF overlap; ///< What they shared then. It has no area if motion brought them together.
    Pose attacker; ///< The keys that had them.
    Pose target;
    Flicks ago{};          ///< How long before the end of the update that was.
    PartId attackerPart{}; ///< For a character: the part that had the box.
    PartId targetPart{};

    /// The middle of the overlap, for a spark.
    [[nodiscard]] Vec2 at() const { return {overlap.x + overlap.w / 2, overlap.y + overlap.h / 2}; }
};

/// It may change either sprite, as by firing a trigger or freezing, but must not resize or destroy a crowd.
using HitSink = Sink<Hit>;

/// Reports each swing that touched the target and has not hit it before, by the first two boxes to touch.
/// Returns how many. Call it after both have been updated by the same step. Nothing here allocates.
std::size_t findHits(const Placed& attacker, const Placed& target, HitMemory& memory, HitSink sink = {});

/// The same for each member of a crowd, in order of index. Those beyond the end of `memory` are left out, and
/// so is the attacker if it is one of them.
std::size_t findHits(const Placed& attacker, const PlacedCrowd& targets, std::span<HitMemory> memory,
                     HitSink sink = {});
std::size_t findHits(const Placed& attacker, const PlacedCharacterCrowd& targets, std::span<HitMemory> memory,
                     HitSink sink = {});

/// Reports every two boxes that touched, once or more, and remembers nothing: for a fire that burns on every
/// tick, or a debug view.
std::size_t findContacts(const Placed& attacker, const Placed& target, HitSink sink = {});

} // namespace celwright
