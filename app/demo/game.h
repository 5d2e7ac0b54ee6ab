// The rules of the demo. They know the runtime, and nothing of SDL.
#pragma once

#include "level.h"

#include <celwright/celwright.hpp>

#include <vector>

namespace demo {

inline constexpr celwright::Flicks tick = celwright::toFlicks(1.0 / 60);

struct Input {
    int move = 0;      ///< -1, 0 or 1, while a key is held.
    bool jump = false; ///< For the one tick after the key goes down; `attack` too.
    bool attack = false;
};

struct Sprite {
    celwright::Pose pose;
    celwright::Vec2 at; ///< Whole pixels.
};

class Game {
public:
    explicit Game(const celwright::Library& library);

    /// Plays one tick, and returns its events, which have the sounds.
    std::vector<celwright::EventId> update(Input input);
    /// Carries on with a new export.
    void reload(const celwright::Library& library);
    /// From back to front.
    [[nodiscard]] std::vector<Sprite> sprites() const;

private:
    /// A slime, a coin or a spark: one clip at one place.
    struct Thing {
        celwright::Player player;
        celwright::Vec2 at;
        bool gone = false;
    };

    void spawn(std::vector<Thing>& things, std::string_view clip, celwright::Vec2 at) const;
    void moveFox(Input input);
    static void moveSlime(Thing& slime);
    void collide();

    celwright::Library m_library;
    celwright::Machine m_fox;
    celwright::Vec2 m_at = foxStart;
    celwright::Vec2 m_velocity; // Pixels a tick.
    bool m_onGround = true;
    int m_safeTicks = 0; // After a hurt, so that the fox can get away.
    std::vector<Thing> m_slimes;
    std::vector<Thing> m_coins;
    std::vector<Thing> m_sparks;
};

} // namespace demo
