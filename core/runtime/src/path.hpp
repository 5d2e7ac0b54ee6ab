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

    [[nodiscard]] HitMemory swing() const { return {lap, step->run}; }
    [[nodiscard]] Spot at(double time) const
    {
        const double part = (time - static_cast<double>(from)) / static_cast<double>(to - from);
        return {start.x + (end.x - start.x) * part, start.y + (end.y - start.y) * part};
    }
};

/// A sprite's last update, key by key. It holds a copy of the sprite, which may therefore change meanwhile.
class Path {
public:
    explicit Path(const Placed& sprite);

    /// How long the update lasted.
    [[nodiscard]] std::int64_t flicks() const { return m_flicks; }
    [[nodiscard]] double scale() const { return m_scale; }
    /// In order. The first key is held from `since`, if that is earlier than the update, and the last stretch
    /// is the instant at which the update ended.
    void forEachStretch(std::int64_t since, Sink<Stretch> sink) const;

    static Pose poseOf(const Stretch& stretch) { return {*stretch.step->key, stretch.flip}; }
    static const Machine* machineOf(const Crowd& crowd) { return crowd.m_machine; }
    static bool isMember(const Placed& sprite, const Crowd& crowd, std::size_t index)
    {
        return sprite.m_crowd == &crowd && sprite.m_index == index;
    }

private:
    void copy(const MachineView& machine);
    void forEachLeg(Sink<Leg> sink) const;

    Player m_player;
    const Machine* m_machine = nullptr;
    std::array<std::byte, maxInstanceSize> m_bytes;
    Vec2 m_at;
    double m_scale;
    std::int64_t m_flicks = 0;
    Distance m_moved;
};

} // namespace celwright::detail
