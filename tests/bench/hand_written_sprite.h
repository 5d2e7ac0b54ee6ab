// The baseline of the runtime's benchmark: sprite animation as a careful game would write it for itself.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace cel::bench::hand {

struct Frame {
    std::int32_t duration = 0; ///< Whole flicks, so that it can agree exactly with the runtime.
    std::uint32_t image = 0;
    bool hasEvent = false;
};

enum State : std::uint8_t { Idle, Run, Jump, Fall };
/// A looping clip for each state. Sprites point into it.
using Clips = std::array<std::vector<Frame>, 4>;

struct Sprite {
    const Frame* frame = nullptr;
    std::int32_t timer = 0;
    float vx = 0;
    float vy = 0;
    bool onGround = true;
    State state = Idle;
    std::uint8_t index = 0;

    [[nodiscard]] State wantedState() const
    {
        if (!onGround)
            return vy < 0 ? Jump : Fall;
        return std::fabs(vx) > 0.1F ? Run : Idle;
    }

    void enter(const Clips& clips, State next)
    {
        state = next;
        index = 0;
        timer = 0;
        frame = clips[state].data();
    }

    /// `step` is shorter than any frame. True if it has reached an event.
    bool advance(const Clips& clips, std::int32_t step)
    {
        timer += step;
        if (timer < frame->duration)
            return false;
        timer -= frame->duration;
        index = index + 1U == clips[state].size() ? 0 : index + 1;
        frame = &clips[state][index];
        return frame->hasEvent;
    }
};

} // namespace cel::bench::hand
