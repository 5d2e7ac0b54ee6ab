// The baseline of the runtime's benchmark: sprite animation as a game would write it for itself.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

namespace cel::bench::hand {

struct Frame {
    std::int64_t duration = 0; ///< Whole flicks, so that it can agree exactly with the runtime.
    std::uint32_t image = 0;
    int event = -1;
};

struct Animation {
    std::vector<Frame> frames;
    bool loops = true;
};

class Animator {
public:
    explicit Animator(std::function<void(int)> onEvent) : m_onEvent(std::move(onEvent)) {}

    void play(const Animation& animation)
    {
        m_frames = animation.frames;
        m_loops = animation.loops;
        m_timer = 0;
        show(0);
    }

    void update(std::int64_t step)
    {
        m_timer += step;
        while (m_timer >= m_frames[m_index].duration) {
            const bool isLast = m_index + 1 == m_frames.size();
            if (isLast && !m_loops)
                return;
            m_timer -= m_frames[m_index].duration;
            show(isLast ? 0 : m_index + 1);
        }
    }

    [[nodiscard]] std::uint32_t image() const { return m_frames[m_index].image; }

private:
    void show(std::uint32_t index)
    {
        m_index = index;
        if (m_frames[index].event >= 0)
            m_onEvent(m_frames[index].event);
    }

    std::vector<Frame> m_frames;
    std::function<void(int)> m_onEvent;
    std::int64_t m_timer = 0;
    std::uint32_t m_index = 0;
    bool m_loops = true;
};

enum State : std::uint8_t { Idle, Run, Jump, Fall, NotStarted };
using Skin = std::array<Animation, 4>;

struct Sprite {
    Animator animator;
    const Skin* skin = nullptr;
    float vx = 0;
    float vy = 0;
    bool onGround = true;
    State state = NotStarted;

    void update(std::int64_t step)
    {
        State wanted = Idle;
        if (!onGround)
            wanted = vy < 0 ? Jump : Fall;
        else if (std::fabs(vx) > 0.1F)
            wanted = Run;

        if (wanted == state) {
            animator.update(step);
        } else {
            state = wanted;
            animator.play((*skin)[state]);
        }
    }
};

} // namespace cel::bench::hand
