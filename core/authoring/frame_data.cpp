#include "authoring/frame_data.h"

#include "base/text.h"
#include "model/mark_edits.h"
#include "model/timing.h"
#include "model/window_edits.h"

#include <celwright/hits.hpp>

#include <cmath>
#include <numeric>

namespace cel {
namespace {

/// The key of each step of a lap.
QList<qsizetype> keysOfLap(const Clip& clip)
{
    QList<qsizetype> keys(clip.keys.size());
    std::iota(keys.begin(), keys.end(), 0);
    for (qsizetype key = clip.keys.size() - 1; key >= 0; --key) {
        if (timesInLap(clip, key) > 1)
            keys.append(key);
    }
    return keys;
}

/// The ticks that have begun before each step, and then before the lap's end. Empty if the timing is wrong.
QList<qint64> ticksBeforeSteps(const Clip& clip, const QList<qsizetype>& lap, double tickRate)
{
    if (tickRate <= 0 || tickRate > Project::fastestTickRate)
        return {};
    constexpr double roundingError = 1e-6;
    QList<qint64> ticks{0};
    double flicks = 0;
    for (const qsizetype key : lap) {
        const double duration = flicksOf(clip.keys[key], clip, tickRate);
        flicks += duration;
        if (!std::isfinite(flicks) || duration <= 0 || flicks > static_cast<double>(rt::maxDuration.count()))
            return {};
        ticks.append(static_cast<qint64>(std::ceil(flicks * tickRate / flicksPerSecond - roundingError)));
    }
    return ticks;
}

QList<std::pair<qint64, qint64>> cancelRuns(const Clip& clip, const QList<qsizetype>& lap,
                                            const QList<qint64>& ticks)
{
    QList<std::pair<qint64, qint64>> runs;
    bool wasOpen = false;
    for (qsizetype step = 0; step < lap.size(); ++step) {
        const bool isOpen = hasWindow(clip, lap[step], QStringLiteral("cancel"));
        if (isOpen && !wasOpen)
            runs.append({ticks[step], ticks[step]});
        if (isOpen)
            runs.last().second = ticks[step + 1];
        wasOpen = isOpen;
    }
    return runs;
}

void shareTicks(Clip& clip, qsizetype first, qsizetype count, qint64 ticks, double tickRate)
{
    double whole = 0;
    for (const Key& key : clip.keys.sliced(first, count))
        whole += flicksOf(key, clip, tickRate);
    double passed = 0;
    qint64 given = 0;
    for (qsizetype nth = 0; nth < count; ++nth) {
        Key& key = clip.keys[first + nth];
        const double flicks = flicksOf(key, clip, tickRate);
        passed += flicks;
        const qint64 end = std::clamp<qint64>(std::llround(passed / whole * static_cast<double>(ticks)),
                                              given + 1, ticks - (count - 1 - nth));
        const Pace pace{Pace::Unit::Ticks, static_cast<double>(end - given)};
        given = end;
        // A key that lasts as long already goes on following its clip's pace.
        if (flicksOf(pace, 1, tickRate) != flicks) {
            key.pace = pace;
            key.hold = 1;
        }
    }
}

} // namespace

QString FrameData::cancelText() const
{
    QStringList runs;
    for (const auto& [opens, closes] : cancels)
        runs.append(fill("%1–%2", opens, closes));
    return runs.join(", ");
}

std::optional<FrameData> frameDataOf(const Clip& clip, double tickRate)
{
    const Mark hit{Mark::Kind::Box, toQString(rt::hitBoxName)};
    const auto hits = [&](qsizetype key) { return shows(clip, clip.keys[key], hit); };
    const QList<qsizetype> lap = keysOfLap(clip);
    const qsizetype first = std::find_if(lap.begin(), lap.end(), hits) - lap.begin();
    const qsizetype end = lap.rend() - std::find_if(lap.rbegin(), lap.rend(), hits);
    const QList<qint64> ticks = first < end ? ticksBeforeSteps(clip, lap, tickRate) : QList<qint64>();
    if (ticks.isEmpty())
        return std::nullopt;
    FrameData data;
    data.ticks = {ticks[first], ticks[end] - ticks[first], ticks.last() - ticks[end]};
    if (lap.size() == clip.keys.size())
        data.keys = {first, end - first, lap.size() - end};
    data.cancels = cancelRuns(clip, lap, ticks);
    return data;
}

bool setPhaseTicks(Clip& clip, AttackPhase phase, qint64 ticks, double tickRate)
{
    const std::optional<FrameData> before = frameDataOf(clip, tickRate);
    if (!before || before->keysOf(phase) == 0 || before->keysOf(phase) > ticks)
        return false;
    // Once a phase ends on a whole tick, the next may round another way.
    qsizetype first = 0;
    for (const AttackPhase each : attackPhases) {
        const qint64 wanted = each == phase ? ticks : before->ticksOf(each);
        const qsizetype count = before->keysOf(each);
        if (frameDataOf(clip, tickRate).value_or(*before).ticksOf(each) != wanted && count <= wanted)
            shareTicks(clip, first, count, wanted, tickRate);
        first += count;
    }
    return true;
}

} // namespace cel
