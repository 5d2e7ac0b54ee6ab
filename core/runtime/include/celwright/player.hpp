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
        const std::int64_t flicks = detail::clampStep(step);
        const std::int64_t spent = m_paused ? 0 : flicks;
        const std::int64_t target = m_position + spent * m_speed;
        if ((target < m_quietEdge) == (m_speed < 0)) {
            advance(flicks, sink);
            return;
        }
        m_position = target;
        m_spent = spent;
        m_isLastKept = false;
    }

    /// Updates that add up to less than this report nothing and change no pose, so they may be saved up and
    /// made as one. It is at most maxDuration, and 0 if the next update has work however short it is.
    [[nodiscard]] Flicks quietTime() const;

    /// How far the last update moved the sprite, in pixels, for the game to add to its position. Motion goes
    /// with notices: a play() that has a sink counts as an update here.
    [[nodiscard]] Vec2 moved() const;

    /// A hit-stop: the next updates spend this time before any passes, unless more is left already.
    void freeze(double seconds) { freeze(toFlicks(seconds)); }
    void freeze(Flicks time);
    /// The time left frozen.
    [[nodiscard]] Flicks frozen() const { return Flicks(std::int64_t{m_frozen}); }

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
    void setFlip(bool flip)
    {
        if (flip != m_flip)
            keepLastUpdate();
        m_flip = flip;
    }
    [[nodiscard]] bool flip() const { return m_flip; }

    /// Shows the counterparts of a skin, where it has them, and reports nothing. `SkinId{}`, or an empty
    /// name, takes it off. Returns false for an unknown skin.
    bool setSkin(SkinId skin);
    bool setSkin(std::string_view name);
    [[nodiscard]] SkinId skin() const;

    [[nodiscard]] Pose pose() const;
    [[nodiscard]] ClipId clip() const;
    [[nodiscard]] std::string_view clipName() const;
    [[nodiscard]] std::uint32_t key() const;
    /// Time into the lap, rounded down.
    [[nodiscard]] Flicks position() const;
    [[nodiscard]] bool finished() const { return m_finished != 0; }

    static constexpr std::size_t savedSize = 64;
    /// Everything about it, with no pointer. It fits the same .celb and the same version of the runtime.
    [[nodiscard]] std::array<std::byte, savedSize> save() const;
    /// Puts back saved bytes, with no notice. False, with no change, if they do not fit its library.
    bool restore(std::span<const std::byte> saved);

    /// Moves onto another library, such as a new export: to the clip and skin of the same name, at the same
    /// phase, with no notice. The old library must outlive the call. False, playing nothing, if the clip is
    /// gone.
    bool reload(const Library& library);
    bool reload(Library&&) = delete;

private:
    friend class detail::Path;
    static constexpr std::uint32_t noStep = 0xFFFFFFFF;

    /// How the last update began. It is kept only where that cannot be worked out from the present.
    struct Start {
        std::int64_t position = 0;
        std::uint32_t step = 0;
        std::uint32_t lap = 0;
        std::int32_t speed = 0;
        bool flip = false;
        bool beginsClip = false;
    };

    void advance(std::int64_t flicks, NoticeSink sink);
    void walk(NoticeSink sink);
    void moveTo(ClipId clip, std::int64_t position);
    void place(ClipId clip, std::int64_t position, std::int8_t finished);
    void refreshQuietEdge();
    void keepLastUpdate();
    [[nodiscard]] Start startOfLastUpdate() const;
    void forEachLeg(Sink<detail::Leg> sink) const;

    // Positions are in thousandths of a flick. Until the quiet edge, an update has nothing to report.
    std::int64_t m_position = 0;
    std::int64_t m_quietEdge = INT64_MIN;
    std::int64_t m_spent = 0; // Flicks for which the clip ran in the last update.
    std::int32_t m_speed = 1000;
    std::int8_t m_finished = 0; // The direction in which it finished.
    bool m_paused = false;
    bool m_isLastKept = false;
    bool m_unannounced : 1 = false;
    bool m_flip : 1 = false;
    std::uint32_t m_step = noStep; // Among those of all clips.
    std::uint32_t m_lap = 0;       // Tells swings apart.
    const detail::Data* m_data = nullptr;
    std::int64_t m_frozen : 48 = 0;
    std::uint64_t m_skin : 16 = 0; // From 1.
    Start m_last;
};

} // namespace celwright
