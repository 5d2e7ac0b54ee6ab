#include "timeline/timeline_geometry.h"

#include <algorithm>
#include <cmath>

namespace cel::ui {
namespace {

using celwright::Flicks;

constexpr double narrowestMeanTile = 60;
constexpr double widestMeanTile = 150;
// The rest is room to drag the last key's end into.
constexpr double filledShare = 0.92;

} // namespace

Flicks TimelineGeometry::duration() const
{
    return steps.empty() ? Flicks() : steps.back().start + steps.back().duration;
}

double TimelineGeometry::fittedScale() const
{
    if (steps.empty())
        return size.width();
    const auto count = static_cast<double>(steps.size());
    const double room = (size.width() - headerWidth - inset) * filledShare;
    return std::clamp(room / count, narrowestMeanTile, widestMeanTile) * count /
           celwright::toSeconds(duration());
}

double TimelineGeometry::overflow() const
{
    return std::max(0.0, xOf(duration()) + scroll + 2 * inset - size.width());
}

double TimelineGeometry::xOf(Flicks time) const
{
    return headerWidth + inset + celwright::toSeconds(time) * pixelsPerSecond - scroll;
}

Flicks TimelineGeometry::timeAt(double x) const
{
    return celwright::toFlicks((x - xOf({})) / pixelsPerSecond);
}

QRectF TimelineGeometry::keysLane() const
{
    return {0, rulerHeight, size.width(), size.height() - rulerHeight - eventsHeight};
}

QRectF TimelineGeometry::eventsLane() const
{
    return {0, size.height() - eventsHeight, size.width(), eventsHeight};
}

QRectF TimelineGeometry::tile(qsizetype step) const
{
    const celwright::StepInfo& info = steps.at(step);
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
    const auto hasEnded = [this, x](const celwright::StepInfo& step) {
        return xOf(step.start + step.duration) <= x;
    };
    const auto found = std::partition_point(steps.begin(), steps.end(), hasEnded);
    return found != steps.end() ? found - steps.begin() : -1;
}

qsizetype TimelineGeometry::gapAt(double x) const
{
    const qsizetype step = stepAt(x);
    if (step < 0 || step >= keyCount)
        return keyCount;
    return x < tile(step).center().x() ? step : step + 1;
}

double TimelineGeometry::xOfGap(qsizetype gap) const
{
    return xOf(gap < stepCount() ? steps[gap].start : duration());
}

TimelineGeometry::Hit TimelineGeometry::hitTest(QPointF position) const
{
    using Part = Hit::Part;
    if (position.x() < headerWidth || steps.empty())
        return {};
    const qsizetype step = stepAt(position.x());
    if (position.y() < rulerHeight)
        return {Part::Ruler, step};
    if (eventsLane().contains(position))
        return {Part::Events, step};
    const qsizetype before = (step >= 0 ? step : stepCount()) - 1;
    for (const qsizetype candidate : {step, before}) {
        if (candidate >= 0 && candidate < keyCount && handle(candidate).contains(position))
            return {Part::Handle, candidate};
    }
    return {step >= 0 ? Part::Key : Part::Nothing, step};
}

} // namespace cel::ui
