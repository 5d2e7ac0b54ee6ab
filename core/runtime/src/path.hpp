#pragma once

#include "celwright/hits.hpp"
#include "instance.hpp"
#include "leg.hpp"

namespace celwright::detail {

struct Spot {
    double x;
    double y;
};

/// A time for which a sprite showed one key, and moved evenly from `start` to `end` of the game's world.
struct Stretch {
    const Step* step;
    bool flip;
    std::uint32_t lap;
    std::int64_t from; // Flicks from the end of the update, so at most 0.
    std::int64_t to;   // Above `from`, and not included.
    Spot start;
    Spot end;
    bool isRepeat = false; // The last instant, where it only ends the stretch before it.
    PlacedPose placing{};  // For a character's part: which it is, and where. It has no pose.

    [[nodiscard]] HitMemory swing() const
    {
        constexpr std::uint32_t runBits = 26;
        return {lap, step->run + (placing.part ? placing.part.index << runBits : 0)};
    }
    [[nodiscard]] Spot at(double time) const
    {
        const double part = (time - static_cast<double>(from)) / static_cast<double>(to - from);
        return {start.x + (end.x - start.x) * part, start.y + (end.y - start.y) * part};
    }
};

/// The last update of a player or of a machine, key by key. It borrows that.
class Track {
public:
    Track(const Player& player, Spot at, double scale);
    /// A null machine has no stretches.
    Track(const Machine* machine, const std::byte* bytes, Spot at, double scale);

    /// How long the update lasted.
    [[nodiscard]] std::int64_t flicks() const { return m_flicks; }
    /// In order. The first key is held from `since`, if that is earlier than the update, and the last stretch
    /// is the instant at which the update ended.
    void forEachStretch(std::int64_t since, Sink<Stretch> sink) const;

private:
    void measure();
    void forEachLeg(Sink<Leg> sink) const;

    const Player* m_player = nullptr;
    const Machine* m_machine = nullptr;
    const std::byte* m_bytes = nullptr;
    Spot m_at;
    double m_scale;
    std::int64_t m_flicks = 0;
    Distance m_moved;
};

/// A sprite's last update, key by key. It holds a copy of the sprite, which may therefore change meanwhile.
class Path {
public:
    explicit Path(const Placed& sprite);
    Path(const Path&) = delete;
    Path& operator=(const Path&) = delete;
    ~Path() = default;

    [[nodiscard]] std::int64_t flicks() const { return m_flicks; }
    [[nodiscard]] double scale() const { return m_scale; }
    /// As for a Track. A character has a stretch for each part that shows, whenever any part changes key.
    void forEachStretch(std::int64_t since, Sink<Stretch> sink) const;

    static Pose poseOf(const Stretch& stretch) { return {*stretch.step->key, stretch.flip}; }
    static void forEachLeg(const Player& player, Sink<Leg> sink) { player.forEachLeg(sink); }
    /// How far from where a member is now its `hurt` boxes can have been in the last update, along either
    /// axis.
    static double hurtReachOf(const Crowd& crowd, std::size_t index);
    static double hurtReachOf(const CharacterCrowd& crowd, std::size_t index)
    {
        return crowd.m_bodies ? hurtReachOf(crowd.m_bodies, index) : crowd.m_character->hurtRadius;
    }
    static bool isMember(const Placed& sprite, const void* crowd, std::size_t index)
    {
        return (sprite.m_crowd == crowd || sprite.m_characters == crowd) && sprite.m_index == index;
    }

private:
    void copy(const MachineView& machine);
    void copy(const CharacterView& character);
    [[nodiscard]] Track trackOf(PartId part) const;
    /// Sends the stretches that begin at `from`, and returns when they end.
    std::int64_t sendParts(std::int64_t since, std::int64_t from, Sink<Stretch> sink) const;

    Player m_player;
    const Machine* m_machine = nullptr;
    const Character* m_character = nullptr;
    std::array<std::byte, std::max(maxInstanceSize, celb::maxCharacterSize)> m_bytes;
    std::optional<Track> m_track; // Unless it is a character.
    Spot m_at;
    double m_scale;
    std::int64_t m_flicks = 0;
};

} // namespace celwright::detail
