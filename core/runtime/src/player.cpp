#include "celwright/player.hpp"

#include "instance.hpp"
#include "leg.hpp"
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
    m_paused = false;
    moveTo(clip, m_speed < 0 ? m_data->clips[clip.index].length : 0);
    m_unannounced = true;
    refreshQuietEdge();
    if (sink)
        advance(0, sink);
    return true;
}

bool Player::play(std::string_view clip, NoticeSink sink)
{
    return m_data != nullptr && play(m_data->clipNames.find<ClipId>(clip), sink);
}

void Player::advance(std::int64_t flicks, NoticeSink sink)
{
    const std::int64_t held = std::min<std::int64_t>(flicks, m_frozen);
    m_frozen -= held;
    m_spent = m_paused || m_step == noStep ? 0 : flicks - held;
    m_isLastKept = false;
    const std::int64_t travel = m_spent * m_speed;
    if (m_step == noStep || (m_finished * travel >= 0 && m_finished != 0)) {
        m_spent = 0;
        return;
    }
    const detail::Step& step = m_data->steps[m_step];
    const std::int64_t beyond = m_position + travel - step.end;
    if (beyond < 0 || beyond >= std::int64_t{step.hopFlicks} * celb::speedUnit || m_unannounced) {
        walk(sink);
        return;
    }
    const detail::Step& next = m_data->steps[step.next];
    m_position = next.start + beyond;
    m_quietEdge = next.end;
    m_step = step.next;
    m_finished = 0;
    if (sink) {
        for (const Notice& notice : step.hopNotices)
            sink(notice);
    }
}

void Player::walk(NoticeSink sink)
{
    const Clip& clip = m_data->clips[this->clip().index];
    const Cursor from{m_position, m_step - clip.firstStep, m_finished};
    const std::int64_t travel = m_spent * m_speed;
    const bool announce = m_unannounced;
    const bool flip = m_flip;
    m_unannounced = false;
    m_last = {m_position, m_step, m_lap, m_speed, flip, announce && m_position == 0};
    m_isLastKept = true;
    if (clip.strikes)
        forEachLeg([this](const detail::Leg& leg) { m_lap = leg.lap; });

    Reporter held;
    held.setFlip(flip);
    const Cursor to = walkFrom(clip, from, travel, announce, held);
    m_position = to.position;
    m_step = clip.firstStep + to.step;
    m_finished = to.finished;
    refreshQuietEdge();

    // The sink may change or destroy this player, so nothing below touches it.
    if (sink && !held.deliver(sink)) {
        Reporter direct(sink);
        direct.setFlip(flip);
        walkFrom(clip, from, travel, announce, direct);
    }
}

Flicks Player::quietTime() const
{
    if (m_step == noStep || m_unannounced || m_frozen != 0)
        return Flicks::zero();
    if (m_finished != 0)
        return m_paused || m_finished * m_speed >= 0 ? maxDuration : Flicks::zero();
    if (m_paused || m_speed == 0)
        return maxDuration;
    const std::int64_t distance = m_speed < 0 ? m_position - m_quietEdge + 1 : m_quietEdge - m_position;
    return std::min(Flicks(detail::flicksToCover(distance, std::abs(m_speed))), maxDuration);
}

Player::Start Player::startOfLastUpdate() const
{
    if (m_isLastKept)
        return m_last;
    const Clip& clip = m_data->clips[this->clip().index];
    return {positionBefore(clip, m_position, m_spent * m_speed), m_step, m_lap, m_speed, m_flip, false};
}

// Call before changing the clip, position, speed or flip between updates.
void Player::keepLastUpdate()
{
    // An update that spent no time tells nothing, and hits should then go by the key that shows.
    const bool isTelling = m_spent > 0 || (m_isLastKept && m_last.beginsClip &&
                                           m_data->clips[m_data->steps[m_last.step].key->clip.index].stepped);
    if (isTelling && m_step != noStep)
        m_last = startOfLastUpdate();
    m_isLastKept = isTelling && m_step != noStep;
}

void Player::forEachLeg(Sink<detail::Leg> sink) const
{
    if (m_step == noStep)
        return;
    const Start start = startOfLastUpdate();
    const Clip& clip = m_data->clips[m_data->steps[start.step].key->clip.index];
    if (start.beginsClip)
        sink({&clip, 0, 0, 0, 0, start.lap, start.flip, true});
    detail::forEachLeg({&clip, start.position, 0, m_spent, start.speed, start.lap, start.flip}, sink);
}

Vec2 Player::moved() const
{
    return detail::pixelsMoved([this](Sink<detail::Leg> sink) { forEachLeg(sink); });
}

void Player::freeze(Flicks time)
{
    m_frozen = std::max<std::int64_t>(m_frozen, detail::clampStep(time));
    refreshQuietEdge();
}

void Player::seek(Flicks time)
{
    if (m_step != noStep)
        moveTo(clip(), detail::clampStep(time) * celb::speedUnit);
}

void Player::seekToKey(std::uint32_t key)
{
    if (m_step == noStep)
        return;
    const std::uint32_t step = std::min(key, m_data->clipInfos[clip().index].keyCount - 1);
    moveTo(clip(), m_data->clips[clip().index].steps[step].start);
}

void Player::moveTo(ClipId clip, std::int64_t position)
{
    keepLastUpdate();
    ++m_lap;
    m_unannounced = false;
    place(clip, std::min(position, m_data->clips[clip.index].length - 1), 0);
}

void Player::place(ClipId clip, std::int64_t position, std::int8_t finished)
{
    m_position = clip ? position : 0;
    m_finished = clip ? finished : std::int8_t{0};
    m_step = clip ? m_data->clips[clip.index].firstStep + m_data->clips[clip.index].stepAt(position) : noStep;
    refreshQuietEdge();
}

void Player::refreshQuietEdge()
{
    if (m_step == noStep || m_unannounced || m_finished != 0 || m_frozen != 0)
        m_quietEdge = m_speed < 0 ? INT64_MAX : INT64_MIN;
    else
        m_quietEdge = m_speed < 0 ? m_data->steps[m_step].start : m_data->steps[m_step].end;
}

void Player::setSpeed(double speed)
{
    const double clamped = std::isnan(speed) ? 0 : std::clamp(speed, -maxSpeed, maxSpeed);
    const auto thousandths = static_cast<std::int32_t>(std::lround(clamped * celb::speedUnit));
    if (thousandths == m_speed)
        return;
    keepLastUpdate();
    // Coming back to a run of keys that it has left is another swing.
    if ((thousandths < 0) != (m_speed < 0) && m_step != noStep && m_data->steps[m_step].run == 0)
        ++m_lap;
    m_speed = thousandths;
    refreshQuietEdge();
}

double Player::speed() const
{
    return static_cast<double>(m_speed) / celb::speedUnit;
}

bool Player::setSkin(SkinId skin)
{
    if (m_data == nullptr || !m_data->knows(skin))
        return false;
    m_skin = detail::skinNumberOf(skin);
    return true;
}

bool Player::setSkin(std::string_view name)
{
    const auto found = m_data != nullptr ? m_data->skinNames.find<SkinId>(name) : SkinId{};
    return (found || name.empty()) && setSkin(found);
}

SkinId Player::skin() const
{
    return detail::skinIdOf(m_skin);
}

Pose Player::pose() const
{
    if (m_step == noStep)
        return {};
    if (m_skin == 0) [[likely]]
        return m_data->stepPoses[m_step].mirroredIf(m_flip);
    return m_data->stepPoses[m_step].mirroredIf(m_flip).inSkin(m_data->skinOf(m_skin));
}

ClipId Player::clip() const
{
    return m_step != noStep ? m_data->steps[m_step].key->clip : ClipId{};
}

std::string_view Player::clipName() const
{
    return m_step != noStep ? m_data->clipInfos[clip().index].name : "";
}

std::uint32_t Player::key() const
{
    return m_step != noStep ? m_data->steps[m_step].keyIndex : 0;
}

Flicks Player::position() const
{
    return Flicks(m_position / celb::speedUnit);
}

} // namespace celwright
