#pragma once

#include "celwright/library.hpp"
#include "celwright/notice.hpp"

#include <array>

namespace celwright {

/// Plays one clip at a time. It is plain bytes, so a copy is a saved state; it borrows its library.
/// No function allocates.
class Player {
public:
    /// A player with no library, which plays nothing.
    Player() = default;
    explicit Player(const Library& library) : m_data(library.m_data.get()) {}
    explicit Player(Library&&) = delete;

    /// Starts the clip over, from its end if the speed is negative, and ends a pause. The first key's
    /// events go to `sink`, or without one to the next update. False, with no change, for an unknown clip.
    bool play(ClipId clip, NoticeSink sink = {});
    bool play(std::string_view clip, NoticeSink sink = {});

    /// A step is clamped to between 0 and maxDuration.
    void update(double seconds, NoticeSink sink = {}) { update(toFlicks(seconds), sink); }
    void update(Flicks step, NoticeSink sink = {})
    {
        const std::int64_t travel = m_paused ? 0 : detail::clampStep(step) * m_speed;
        const std::int64_t target = m_position + travel;
        if (target >= m_quietFrom && target < m_quietUntil)
            m_position = target;
        else
            advance(travel, sink);
    }

    /// Moves within the lap, clamped to it, and reports nothing.
    void seek(double seconds) { seek(toFlicks(seconds)); }
    void seek(Flicks time);
    void seekToKey(std::uint32_t key);

    /// Rounded to thousandths and clamped to ±maxSpeed; negative plays backwards. It outlasts play().
    void setSpeed(double speed);
    [[nodiscard]] double speed() const;

    void pause() { m_paused = true; }
    void resume() { m_paused = false; }
    [[nodiscard]] bool paused() const { return m_paused; }

    /// Mirrors the sprite left to right about its anchor.
    void setFlip(bool flip) { m_flip = flip; }
    [[nodiscard]] bool flip() const { return m_flip; }

    [[nodiscard]] Pose pose() const;
    [[nodiscard]] ClipId clip() const { return m_clip; }
    [[nodiscard]] std::string_view clipName() const;
    [[nodiscard]] std::uint32_t key() const;
    /// Time into the lap, rounded down.
    [[nodiscard]] Flicks position() const;
    [[nodiscard]] bool finished() const { return m_finished != 0; }

    static constexpr std::size_t savedSize = 24;
    /// Everything about it, with no pointer. It fits the same .celb and the same version of the runtime.
    [[nodiscard]] std::array<std::byte, savedSize> save() const;
    /// Puts back saved bytes, with no notice. False, with no change, if they do not fit its library.
    bool restore(std::span<const std::byte> saved);

    /// Moves onto another library, such as a new export: to the clip of the same name, at the same phase,
    /// with no notice. The old library must outlive the call. False, playing nothing, if the clip is gone.
    bool reload(const Library& library);
    bool reload(Library&&) = delete;

private:
    void advance(std::int64_t travel, NoticeSink sink);
    void walk(std::int64_t travel, NoticeSink sink);
    void moveTo(std::int64_t position);
    void place(ClipId clip, std::int64_t position, std::int8_t finished);
    void refreshQuietSpan();

    // Positions are in thousandths of a flick. Within the quiet span an update has nothing to report.
    std::int64_t m_position = 0;
    std::int64_t m_quietFrom = 0;
    std::int64_t m_quietUntil = 0;
    const detail::Data* m_data = nullptr;
    std::int32_t m_speed = 1000;
    ClipId m_clip;
    std::uint32_t m_step = 0;   // Among those of all clips.
    std::int8_t m_finished = 0; // The direction in which it finished.
    bool m_unannounced = false;
    bool m_paused = false;
    bool m_flip = false;
};

} // namespace celwright
