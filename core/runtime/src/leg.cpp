#include "leg.hpp"

#include "instance.hpp"
#include "reporter.hpp"

namespace celwright::detail {
namespace {

/// trunc(move × part / whole)
std::int64_t shareOf(std::int64_t move, std::int64_t part, std::int64_t whole)
{
    if (move == 0 || part == whole)
        return move;
    if (part < INT64_MAX / celb::maxMove * 64 && std::abs(move) <= celb::maxMove / 64)
        return move * part / whole;
    return move > 0 ? scaled(part, move, whole) : -scaled(part, -move, whole);
}

/// From the start of the lap.
Distance distanceTo(const Clip& clip, const Step& step, std::int64_t position)
{
    const Distance move = step.key->move;
    if (clip.stepped)
        return step.movedBefore + move;
    const std::int64_t whole = step.end - step.start;
    const std::int64_t part = std::clamp<std::int64_t>(position - step.start, 0, whole);
    return step.movedBefore + Distance{shareOf(move.x, part, whole), shareOf(move.y, part, whole)};
}

Distance mirroredIf(bool flip, Distance distance)
{
    return {flip ? -distance.x : distance.x, distance.y};
}

/// `leg` begins a lap, and still has the `to` of the one before.
void skipWholeLaps(Leg& leg, std::int64_t& travel, std::int64_t cycle, Sink<Leg> sink)
{
    const std::int64_t laps = (leg.speed > 0 ? travel : travel - 1) / cycle;
    sink({leg.clip, leg.from, leg.to, 0, leg.speed, leg.lap, leg.flip, true, 0, laps});
    travel -= laps * cycle;
    leg.lead = 0;
    leg.flicks = flicksToCover(travel, std::abs(leg.speed));
}

} // namespace

Distance Leg::offsetAt(const Step& step, std::int64_t position) const
{
    if (!clip->moves)
        return {};
    const Step& first = clip->steps[clip->stepAt(from)];
    const Distance origin = passesStart && speed >= 0 ? first.movedBefore : distanceTo(*clip, first, from);
    return mirroredIf(flip, distanceTo(*clip, step, position) - origin);
}

Distance Leg::distance() const
{
    if (!clip->moves)
        return {};
    const Step& last = clip->steps[clip->stepAt(to)];
    Distance once = offsetAt(last, to);
    if (passesStart && speed < 0 && clip->stepped)
        once = once - mirroredIf(flip, last.key->move);
    return {once.x * times, once.y * times};
}

void forEachLeg(Leg first, Sink<Leg> sink)
{
    Leg leg = first;
    const Clip& clip = *leg.clip;
    const bool forward = leg.speed >= 0;
    const std::int32_t pace = std::abs(leg.speed);
    std::int64_t travel = leg.flicks * pace; // From `leg.from`.
    for (int lapEnds = 1;; ++lapEnds) {
        const std::int64_t floor = forward || leg.from >= clip.loopStart() ? clip.loopStart() : 0;
        const std::int64_t room = forward ? clip.length - leg.from : leg.from - floor;
        // Going back, landing exactly on the start is not yet moving out.
        const std::int64_t toLeave = forward ? room : room + 1;
        if (pace == 0 || travel < toLeave)
            break;
        const std::int64_t need = flicksToCover(toLeave - leg.lead, pace);
        const std::int64_t flicksLeft = leg.flicks - need;
        leg.to = forward ? clip.length : floor;
        leg.flicks = need;
        leg.passesStart = forward ? leg.passesStart : clip.repeats;
        sink(leg);
        if (!clip.repeats) {
            sink({&clip, leg.to, leg.to, flicksLeft, 0, leg.lap, leg.flip});
            return;
        }
        travel -= room;
        leg.lead += need * pace - room;
        leg.from = forward ? floor : clip.length;
        leg.flicks = flicksLeft;
        leg.passesStart = forward;
        leg.lap += clip.strikes ? 1 : 0;
        if (lapEnds == maxLapEnds)
            skipWholeLaps(leg, travel, clip.length - floor, sink);
    }
    leg.to = forward ? leg.from + travel : leg.from - travel;
    sink(leg);
}

std::int64_t positionBefore(const Clip& clip, std::int64_t position, std::int64_t travel)
{
    const std::int64_t start = clip.loopStart();
    const std::int64_t before = position - travel;
    if (clip.repeats && position >= start && before < start)
        return clip.length - 1 - (start - 1 - before) % (clip.length - start);
    return std::clamp<std::int64_t>(before, 0, clip.length);
}

} // namespace celwright::detail
