// A large crowd of foxes, updated on every core and turned into vertices. It knows nothing of SDL.
#pragma once

#include <celwright/celwright.hpp>

#include <random>
#include <vector>

namespace demo {

inline constexpr int viewWidth = 1280;
inline constexpr int viewHeight = 720;

/// How many views wide and high a field is, so that there is room to tell its foxes apart.
int viewsAcross(std::size_t count);

class Herd {
public:
    struct Vertex {
        celwright::Vec2 at;
        celwright::Vec2 uv;
    };

    /// What one draw call takes: four vertices for each sprite.
    struct Mesh {
        std::uint32_t page;
        std::span<const Vertex> vertices;
    };

    Herd(const celwright::Library& library, std::size_t count);

    /// Plays one tick, and makes its meshes.
    void update();
    /// Carries on with a new export.
    void reload(const celwright::Library& library);

    /// From back to front.
    [[nodiscard]] std::vector<Mesh> meshes() const;
    [[nodiscard]] const celwright::Crowd& crowd() const { return m_foxes; }
    [[nodiscard]] std::span<const celwright::Vec2> positions() const { return m_positions; }

private:
    /// What the thread that takes a share of the crowd has to itself.
    struct Share {
        std::minstd_rand random;
        std::vector<Vertex> vertices;
        std::vector<Mesh> meshes;
    };

    void updateShare(std::size_t index);
    void steer(std::size_t fox, std::minstd_rand& random);

    celwright::Library m_library;
    celwright::Crowd m_foxes;
    celwright::ParameterId m_vx = m_foxes.findParameter("vx");
    celwright::ParameterId m_attack = m_foxes.findParameter("attack");
    std::vector<celwright::Vec2> m_positions; // Whole pixels.
    std::vector<float> m_speeds;              // Pixels a tick.
    std::vector<Share> m_shares;
};

} // namespace demo
