#include "celwright/player.hpp"

#include "reporter.hpp"

#include <cmath>

namespace celwright {
namespace {

using detail::Clip;
using detail::Reporter;

struct Cursor {
    std::int64_t position;
    std::uint32_t step;
    std::int8_t finished;
};

Cursor overflowTo(const Clip& clip, std::int64_t position, Reporter& reporter)
{
    const std::uint32_t step = clip.stepAt(position);
    reporter.plain(Notice::Kind::Overflow, clip, step);
    return {position, step, 0};
}

Cursor walkForward(const Clip& clip, std::uint32_t step, std::int64_t target, Reporter& reporter)
{
    for (int lapEnds = 0; target >= clip.length; ++lapEnds) {
        const std::int64_t cycle = clip.length - clip.loopStart();
        if (lapEnds == detail::maxLapEnds)
            return overflowTo(clip, clip.loopStart() + (target - clip.length) % cycle, reporter);
        step = reporter.stepsForward(clip, step, clip.length);
        if (!clip.repeats) {
            reporter.plain(Notice::Kind::Finish, clip, step);
            return {clip.length, step, 1};
        }
        target -= cycle;
        step = clip.loopStep;
        reporter.plain(Notice::Kind::Loop, clip, step);
        reporter.stepEntered(clip, step);
    }
    return {target, reporter.stepsForward(clip, step, target), 0};
}

Cursor walkBackward(const Clip& clip, std::uint32_t step, std::int64_t target, Reporter& reporter)
{
    for (int lapEnds = 0;; ++lapEnds) {
        const std::uint32_t first = step >= clip.loopStep ? clip.loopStep : 0;
        const std::int64_t floor = clip.steps[first].start;
        if (target < floor && lapEnds == detail::maxLapEnds)
            return overflowTo(clip, clip.length - 1 - (floor - 1 - target) % (clip.length - floor), reporter);
        while (step > first && target < clip.steps[step].start)
            reporter.stepEntered(clip, --step);
        if (target >= floor)
            return {target, step, 0};
        if (!clip.repeats) {
            reporter.plain(Notice::Kind::Finish, clip, step);
            return {0, step, -1};
        }
        target += clip.length - floor;
        step = clip.lastStep();
        reporter.plain(Notice::Kind::Loop, clip, step);
        reporter.stepEntered(clip, step);
    }
}

Cursor walk(const Clip& clip, Cursor from, std::int64_t travel, bool announce, Reporter& reporter)
{
    if (announce)
        reporter.stepEntered(clip, from.step);
    if (travel > 0 && from.finished <= 0)
        return walkForward(clip, from.step, from.position + travel, reporter);
    if (travel < 0 && from.finished >= 0)
        return walkBackward(clip, from.step, from.position + travel, reporter);
    return from;
}

} // namespace

bool Player::play(ClipId clip, NoticeSink sink)
{
    if (m_data == nullptr || clip.index >= m_data->clips.size())
        return false;
    m_clip = clip;
    m_paused = false;
    moveTo(m_speed < 0 ? m_data->clips[clip.index].length : 0);
    m_unannounced = true;
    refreshQuietSpan();
    if (sink)
        advance(0, sink);
    return true;
}

bool Player::play(std::string_view clip, NoticeSink sink)
{
    return m_data != nullptr && play(m_data->clipNames.find<ClipId>(clip), sink);
}

void Player::advance(std::int64_t travel, NoticeSink sink)
{
    if (!m_clip)
        return;
    const Clip& clip = m_data->clips[m_clip.index];
    const Cursor from{m_position, m_step, m_finished};
    const bool announce = std::exchange(m_unannounced, false);

    Reporter held;
    const Cursor to = walk(clip, from, travel, announce, held);
    m_position = to.position;
    m_step = to.step;
    m_finished = to.finished;
    refreshQuietSpan();

    // The sink may change or destroy this player, so nothing below touches it.
    if (sink && !held.deliver(sink)) {
        Reporter direct(sink);
        walk(clip, from, travel, announce, direct);
    }
}

void Player::seek(Flicks time)
{
    if (m_clip)
        moveTo(detail::clampStep(time) * celb::speedUnit);
}

void Player::seekToKey(std::uint32_t key)
{
    if (!m_clip)
        return;
    const std::uint32_t step = std::min(key, m_data->clipInfos[m_clip.index].keyCount - 1);
    moveTo(m_data->clips[m_clip.index].steps[step].start);
}

void Player::moveTo(std::int64_t position)
{
    const Clip& clip = m_data->clips[m_clip.index];
    m_position = std::min(position, clip.length - 1);
    m_step = clip.stepAt(m_position);
    m_finished = 0;
    m_unannounced = false;
    refreshQuietSpan();
}

void Player::refreshQuietSpan()
{
    const detail::Step& step = m_data->clips[m_clip.index].steps[m_step];
    m_quietFrom = step.start;
    m_quietUntil = m_unannounced || m_finished != 0 ? step.start : step.end;
}

void Player::setSpeed(double speed)
{
    const double clamped = std::isnan(speed) ? 0 : std::clamp(speed, -maxSpeed, maxSpeed);
    m_speed = static_cast<std::int32_t>(std::lround(clamped * celb::speedUnit));
}

double Player::speed() const
{
    return static_cast<double>(m_speed) / celb::speedUnit;
}

Pose Player::pose() const
{
    return m_clip ? Pose(*m_data->clips[m_clip.index].steps[m_step].key, m_flip) : Pose();
}

std::string_view Player::clipName() const
{
    return m_clip ? m_data->clipInfos[m_clip.index].name : "";
}

std::uint32_t Player::key() const
{
    return m_clip ? m_data->clips[m_clip.index].steps[m_step].keyIndex : 0;
}

Flicks Player::position() const
{
    return Flicks(m_position / celb::speedUnit);
}

} // namespace celwright
