#include "animate/timeline/timeline_geometry.h"

#include "model/behind_edits.h"
#include "model/mark_edits.h"
#include "model/window_edits.h"
#include "model/windows.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace cel::ui {
namespace {

using rt::Flicks;
using Hit = TimelineGeometry::Hit;
using Part = Hit::Part;

constexpr double narrowestMeanTile = 60;
constexpr double widestMeanTile = 150;
// The rest is room to drag the last key's end into.
constexpr double filledShare = 0.94;
constexpr double lowestKeys = 68;
constexpr double tallestKeys = 132;
constexpr double cueReach = 8;
constexpr double runEndReach = 6;

double eventsHeight(qsizetype rows)
{
    return rows == 1 ? 40 : 6 + 22.0 * rows;
}

Hit hitInKeys(const TimelineGeometry& geometry, QPointF position)
{
    const qsizetype step = geometry.stepAt(position.x());
    const qsizetype before = (step >= 0 ? step : geometry.stepCount()) - 1;
    for (const qsizetype candidate : {step, before}) {
        if (candidate >= 0 && candidate < geometry.keyCount() &&
            geometry.handle(candidate).contains(position))
            return {Part::Handle, candidate};
    }
    return {step >= 0 ? Part::Key : Part::Nothing, step};
}

// A cue's marker straddles the start of its key.
Hit hitInEvents(const TimelineGeometry& geometry, QPointF position)
{
    const qsizetype step = geometry.stepAt(position.x());
    const QRectF top = geometry.cueRow(0);
    const auto row =
        std::clamp<qsizetype>(qFloor((position.y() - top.y()) / top.height()), 0, geometry.cueRows - 1);
    for (const qsizetype candidate : {step, step + 1}) {
        if (step >= 0 && candidate < geometry.stepCount() && row < geometry.keyOf(candidate).events.size() &&
            std::abs(geometry.xOfGap(candidate) - position.x()) <= cueReach)
            return {Part::Cue, candidate, row};
    }
    if (step < 0)
        return {};
    return row < geometry.keyOf(step).events.size() ? Hit{Part::Cue, step, row} : Hit{Part::Events, step};
}

/// What a lane of runs calls its parts.
struct RunParts {
    Part within;
    Part start;
    Part end;
};

template <class IsOn>
Hit hitInRuns(const TimelineGeometry& geometry, double x, qsizetype index, RunParts parts, const IsOn& isOn)
{
    const qsizetype gap = geometry.gapAt(x);
    if (std::abs(geometry.xOfGap(gap) - x) <= runEndReach && isOn(gap - 1) != isOn(gap))
        return isOn(gap) ? Hit{parts.start, gap, index} : Hit{parts.end, gap - 1, index};
    const qsizetype step = geometry.stepAt(x);
    return {step >= 0 ? parts.within : Part::Nothing, step, index};
}

Hit hitInMarkLane(const TimelineGeometry& geometry, QPointF position, qsizetype lane)
{
    if (position.x() < TimelineGeometry::headerWidth) {
        const QRect eye = TimelineGeometry::headerButton(geometry.markLane(lane));
        return {eye.contains(position.toPoint()) ? Part::MarkEye : Part::MarkName, -1, lane};
    }
    const auto isOn = [&](qsizetype key) {
        return key >= 0 && key < geometry.keyCount() &&
               shows(geometry.clip, geometry.clip.keys[key], geometry.marks[lane]);
    };
    return hitInRuns(geometry, position.x(), lane, {Part::Mark, Part::RunStart, Part::RunEnd}, isOn);
}

Hit hitInWindowLane(const TimelineGeometry& geometry, double x, qsizetype window)
{
    if (x < TimelineGeometry::headerWidth)
        return {Part::WindowName, -1, window};
    return hitInRuns(geometry, x, window, {Part::Window, Part::WindowStart, Part::WindowEnd},
                     [&](qsizetype key) { return hasWindow(geometry.clip, key, geometry.windows[window]); });
}

Hit hitInBehindLane(const TimelineGeometry& geometry, double x, qsizetype part)
{
    if (x < TimelineGeometry::headerWidth)
        return {Part::BehindName, -1, part};
    return hitInRuns(geometry, x, part, {Part::Behind, Part::BehindStart, Part::BehindEnd},
                     [&](qsizetype key) { return isBehind(geometry.clip, key, geometry.behind[part]); });
}

} // namespace

void TimelineGeometry::setClip(const Clip& shown, std::span<const rt::StepInfo> lap)
{
    clip = shown;
    steps.assign(lap.begin(), lap.end());
    marks = marksOf(shown);
    windows = windowsOf(shown);
    behind = partsBehind(shown);
    cueRows = 1;
    for (const Key& key : shown.keys)
        cueRows = std::max(cueRows, key.events.size());
}

Flicks TimelineGeometry::duration() const
{
    return steps.empty() ? Flicks() : steps.back().start + steps.back().duration;
}

double TimelineGeometry::fillingScale() const
{
    const double room = std::max(size.width() - headerWidth - inset, 1.0) * filledShare;
    return steps.empty() ? room : room / rt::toSeconds(duration());
}

double TimelineGeometry::usualScale() const
{
    if (steps.empty())
        return fillingScale();
    const double stepsPerSecond = static_cast<double>(steps.size()) / rt::toSeconds(duration());
    return std::clamp(fillingScale(), narrowestMeanTile * stepsPerSecond, widestMeanTile * stepsPerSecond);
}

QSizeF TimelineGeometry::overflow() const
{
    return QSizeF(xOf(duration()) + scroll.x() + 2 * inset - size.width(),
                  markLane(laneCount()).top() + scroll.y() - size.height())
        .expandedTo({0, 0});
}

double TimelineGeometry::xOf(Flicks time) const
{
    return headerWidth + inset + rt::toSeconds(time) * pixelsPerSecond - scroll.x();
}

Flicks TimelineGeometry::timeAt(double x) const
{
    return rt::toFlicks((x - xOf({})) / pixelsPerSecond);
}

// It takes the room that the other lanes leave, within bounds.
QRectF TimelineGeometry::keysLane() const
{
    const double room = size.height() - rulerHeight - eventsHeight(cueRows) - markHeight * laneCount();
    return {0, rulerHeight - scroll.y(), size.width(), std::clamp(room, lowestKeys, tallestKeys)};
}

QRectF TimelineGeometry::eventsLane() const
{
    return {0, keysLane().bottom(), size.width(), eventsHeight(cueRows)};
}

QRectF TimelineGeometry::cueRow(qsizetype index) const
{
    const QRectF lane = eventsLane().adjusted(0, 3, 0, -3);
    const double height = lane.height() / cueRows;
    return {0, lane.y() + height * index, size.width(), height};
}

QRectF TimelineGeometry::markLane(qsizetype index) const
{
    return {0, eventsLane().bottom() + markHeight * index, size.width(), markHeight};
}

QRectF TimelineGeometry::loopFlag() const
{
    return {std::round(xOfGap(clip.loopFrom)), rulerHeight - 17, 20, 17};
}

QRect TimelineGeometry::headerButton(const QRectF& lane)
{
    return {headerWidth - 29, qRound(lane.center().y()) - 12, 24, 24};
}

QRectF TimelineGeometry::tile(qsizetype step) const
{
    const rt::StepInfo& info = steps.at(step);
    const QRectF lane = keysLane().adjusted(0, 6, 0, -6);
    const double left = std::round(xOf(info.start)) + 1;
    return {left, lane.y(), std::max(std::round(xOf(info.start + info.duration)) - 1 - left, 1.0),
            lane.height()};
}

QRectF TimelineGeometry::handle(qsizetype step) const
{
    const QRectF rect = tile(step);
    const double reach = std::min(10.0, rect.width() / 3);
    return {rect.right() - reach, rect.y(), reach + 2, rect.height()};
}

qsizetype TimelineGeometry::stepAt(double x) const
{
    const auto hasEnded = [this, x](const rt::StepInfo& step) {
        return xOf(step.start + step.duration) <= x;
    };
    const auto found = std::partition_point(steps.begin(), steps.end(), hasEnded);
    return found != steps.end() ? found - steps.begin() : -1;
}

qsizetype TimelineGeometry::keyAt(double x) const
{
    const qsizetype step = stepAt(x);
    return step >= 0 && step < keyCount() ? step : keyCount() - 1;
}

std::pair<qsizetype, qsizetype> TimelineGeometry::stepsInView() const
{
    const qsizetype first = stepAt(headerWidth);
    const qsizetype last = stepAt(size.width());
    return {first >= 0 ? first : stepCount(), last >= 0 ? last : stepCount() - 1};
}

qsizetype TimelineGeometry::gapAt(double x) const
{
    const qsizetype step = stepAt(x);
    if (step < 0 || step >= keyCount())
        return keyCount();
    return x < tile(step).center().x() ? step : step + 1;
}

double TimelineGeometry::xOfGap(qsizetype gap) const
{
    return xOf(gap < stepCount() ? steps[gap].start : duration());
}

Hit TimelineGeometry::hitTest(QPointF position) const
{
    if (steps.empty())
        return {};
    const qsizetype lane = qFloor((position.y() - markLane(0).top()) / markHeight);
    if (position.y() >= rulerHeight && lane >= 0 && lane < laneCount()) {
        if (lane < marks.size())
            return hitInMarkLane(*this, position, lane);
        const qsizetype below = lane - marks.size();
        return below < windows.size() ? hitInWindowLane(*this, position.x(), below)
                                      : hitInBehindLane(*this, position.x(), below - windows.size());
    }
    if (position.x() < headerWidth)
        return {};
    if (position.y() < rulerHeight)
        return {hasIntro() && loopFlag().contains(position) ? Part::LoopStart : Part::Ruler,
                stepAt(position.x())};
    if (eventsLane().contains(position))
        return hitInEvents(*this, position);
    return keysLane().contains(position) ? hitInKeys(*this, position) : Hit();
}

} // namespace cel::ui
