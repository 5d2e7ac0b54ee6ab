#include "celwright/player.hpp"

#include "reporter.hpp"

#include <cmath>
#include <cstring>

namespace celwright {
namespace {

using detail::Clip;
using detail::Reporter;

struct Cursor {
    std::int64_t position;
    std::uint32_t step;
    std::int8_t finished;
};

struct SavedPlayer {
    std::int64_t position;
    std::int32_t speed;
    std::uint32_t clip;
    std::int8_t finished;
    std::uint8_t unannounced, paused, flip;
    std::uint32_t reserved;
};
static_assert(sizeof(SavedPlayer) == Player::savedSize);

bool fitsClip(const SavedPlayer& saved, const Clip& clip)
{
    if (saved.finished == 0)
        return saved.position >= 0 && saved.position < clip.length;
    return !clip.repeats && saved.unannounced == 0 && std::abs(saved.finished) == 1 &&
           saved.position == (saved.finished > 0 ? clip.length : 0);
}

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

Cursor walkFrom(const Clip& clip, Cursor from, std::int64_t travel, bool announce, Reporter& reporter)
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
    if (!m_clip || (m_finished * travel >= 0 && m_finished != 0))
        return;
    const detail::Step& step = m_data->steps[m_step];
    const std::int64_t beyond = m_position + travel - step.end;
    if (beyond < 0 || beyond >= std::int64_t{step.hopFlicks} * celb::speedUnit || m_unannounced) {
        walk(travel, sink);
        return;
    }
    const detail::Step& next = m_data->steps[step.next];
    m_position = next.start + beyond;
    m_quietFrom = next.start;
    m_quietUntil = next.end;
    m_step = step.next;
    m_finished = 0;
    if (sink) {
        for (const Notice& notice : step.hopNotices)
            sink(notice);
    }
}

void Player::walk(std::int64_t travel, NoticeSink sink)
{
    const Clip& clip = m_data->clips[m_clip.index];
    const Cursor from{m_position, m_step - clip.firstStep, m_finished};
    const bool announce = std::exchange(m_unannounced, false);

    Reporter held;
    const Cursor to = walkFrom(clip, from, travel, announce, held);
    m_position = to.position;
    m_step = clip.firstStep + to.step;
    m_finished = to.finished;
    refreshQuietSpan();

    // The sink may change or destroy this player, so nothing below touches it.
    if (sink && !held.deliver(sink)) {
        Reporter direct(sink);
        walkFrom(clip, from, travel, announce, direct);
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
    m_step = clip.firstStep + clip.stepAt(m_position);
    m_finished = 0;
    m_unannounced = false;
    refreshQuietSpan();
}

void Player::refreshQuietSpan()
{
    const detail::Step& step = m_data->steps[m_step];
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
    return m_clip ? Pose(*m_data->steps[m_step].key, m_flip) : Pose();
}

std::string_view Player::clipName() const
{
    return m_clip ? m_data->clipInfos[m_clip.index].name : "";
}

std::uint32_t Player::key() const
{
    return m_clip ? m_data->steps[m_step].keyIndex : 0;
}

Flicks Player::position() const
{
    return Flicks(m_position / celb::speedUnit);
}

std::array<std::byte, Player::savedSize> Player::save() const
{
    const SavedPlayer saved{m_position,    m_speed,  m_clip.index, m_finished,
                            m_unannounced, m_paused, m_flip,       0};
    std::array<std::byte, savedSize> bytes{};
    std::memcpy(bytes.data(), &saved, sizeof saved);
    return bytes;
}

bool Player::restore(std::span<const std::byte> saved)
{
    SavedPlayer state{};
    if (saved.size() != sizeof state)
        return false;
    std::memcpy(&state, saved.data(), sizeof state);
    const ClipId clip{state.clip};
    if (std::fabs(state.speed) > maxSpeed * celb::speedUnit ||
        (clip && (m_data == nullptr || clip.index >= m_data->clips.size() ||
                  !fitsClip(state, m_data->clips[clip.index]))))
        return false;
    m_speed = state.speed;
    m_paused = state.paused != 0;
    m_flip = state.flip != 0;
    m_unannounced = state.unannounced != 0;
    place(clip, state.position, state.finished);
    return true;
}

bool Player::reload(const Library& library)
{
    const Clip* from = m_clip ? &m_data->clips[m_clip.index] : nullptr;
    const ClipId same = from != nullptr ? library.findClip(clipName()) : ClipId{};
    m_data = library.m_data.get();
    if (!same) {
        place({}, 0, 0);
        return from == nullptr;
    }
    const Clip& to = m_data->clips[same.index];
    place(same, samePhase(m_position, *from, to), to.repeats ? std::int8_t{0} : m_finished);
    return true;
}

void Player::place(ClipId clip, std::int64_t position, std::int8_t finished)
{
    m_clip = clip;
    m_position = clip ? position : 0;
    m_finished = clip ? finished : std::int8_t{0};
    m_step = clip ? m_data->clips[clip.index].firstStep + m_data->clips[clip.index].stepAt(position) : 0;
    m_quietFrom = m_quietUntil = 0;
    if (clip)
        refreshQuietSpan();
}

} // namespace celwright
