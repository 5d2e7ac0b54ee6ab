#include "export/writers/film.h"

#include "model/timing.h"

namespace cel {
namespace {

QPointF cornerOf(const ReelStep& step)
{
    const rt::Vec2 anchor = step.pose.anchor();
    return {step.pose.flipped() ? double{anchor.x} - step.frame->image.size.width() : -anchor.x, -anchor.y};
}

} // namespace

Film::Film(const Reel& reel) : m_reel(reel), m_firstCorner(cornerOf(reel.steps.first()))
{
    for (const ReelStep& step : reel.steps)
        m_bounds |= placeOf(step);
}

QRect Film::placeOf(const ReelStep& step) const
{
    return {(cornerOf(step) - m_firstCorner).toPoint(), step.frame->image.size};
}

void Film::draw(const ReelStep& step, QImage& target, QPoint at) const
{
    const FrameImage& image = step.frame->image;
    if (image.isBlank())
        return;
    const FrameImage shown = step.pose.flipped() ? mirrored(image) : image;
    copyPixels(shown.pixels, target, at + placeOf(step).topLeft() - m_bounds.topLeft() + shown.offset);
}

QImage Film::picture(const ReelStep& step) const
{
    QImage canvas = clearImage(size());
    draw(step, canvas, {});
    return canvas;
}

QList<ReelStep> Film::shortSteps() const
{
    constexpr auto longest = static_cast<qint64>(60 * flicksPerSecond);
    QList<ReelStep> steps;
    for (ReelStep step : m_reel.steps) {
        const qint64 parts = (step.flicks + longest - 1) / longest;
        step.flicks /= parts;
        steps += QList<ReelStep>(parts, step);
    }
    return steps;
}

} // namespace cel
