#include "animate/motion_painting.h"

#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "theme/painting.h"

#include <cmath>

namespace cel::ui {
namespace {

Viewport pannedBy(Viewport view, QPointF pixels)
{
    view.pan(pixels * view.scale());
    return view;
}

void paintArrow(QPainter& painter, const QLineF& arrow)
{
    // An edge in the canvas's colour keeps it visible on any art.
    for (const QPen& pen : {QPen(colors::canvas, 5), QPen(colors::blue, 2.5)}) {
        painter.setPen(pen);
        painter.setBrush(Qt::white);
        painter.drawLine(arrow);
        painter.drawEllipse(arrow.p2(), 6, 6);
    }
}

} // namespace

QRectF boundsAlongPath(const ClipPlayback& playback)
{
    const QRectF still = libraryBounds(playback.library());
    QRectF bounds = still;
    for (const QPointF place : playback.path())
        bounds |= still.translated(place);
    return bounds;
}

void paintPathGhosts(QPainter& painter, const Viewport& view, const Art& art, const ClipPlayback& playback)
{
    constexpr qsizetype mostEachWay = 12;
    const QList<QPointF>& path = playback.path();
    const qsizetype count = path.size() - 1;
    const qsizetype shown = playback.shownStep();
    const bool isStepped = playback.library().clips().front().stepped;
    QList<QPointF> taken{playback.placeInLap()};
    // Unless it is stepped, the last key shows at the path's end too.
    for (qsizetype place = std::max<qsizetype>(shown - mostEachWay, isStepped ? 1 : 0);
         place <= std::min(shown + mostEachWay, count); ++place) {
        if (taken.contains(path[place]))
            continue;
        taken.append(path[place]);
        const qsizetype step = isStepped ? place - 1 : std::min(place, count - 1);
        const rt::Pose pose =
            playback.library().pose(rt::ClipId{0}, playback.steps()[step].key, playback.player().flip());
        paintGhost(painter, pannedBy(view, path[place]), art, pose, colors::blue,
                   place == shown + 1 ? 0.4 : 0.14);
    }
}

void paintPath(QPainter& painter, const Viewport& view, const ClipPlayback& playback, QPointF move)
{
    QPolygonF path;
    for (const QPointF place : playback.path())
        path.append(view.toWidget(place));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors::faded(colors::blue, 0.7), 1.5));
    painter.setBrush(colors::canvas);
    painter.drawPolyline(path);
    for (const QPointF place : std::as_const(path))
        painter.drawEllipse(place, 3, 3);
    const QLineF arrow(path.at(playback.shownStep()), path.at(playback.shownStep() + 1));
    paintArrow(painter, arrow);
    paintTag(painter, arrow.p2() + QPointF(0, 22), fill("%1, %2", move.x(), move.y()), colors::blue);
    painter.restore();
}

void paintGroundMarks(QPainter& painter, const Viewport& view)
{
    constexpr double leastGap = 40;
    const double gap = std::exp2(std::ceil(std::log2(leastGap / view.scale()))) * view.scale();
    const QPointF origin = view.toWidget(QPointF());
    // Every fourth is longer, so that a step of one whole gap does not look like none.
    const double first = std::fmod(origin.x(), 4 * gap) - 4 * gap;
    for (int mark = 0; first + mark * gap < painter.window().width(); ++mark)
        painter.fillRect(QRectF(std::round(first + mark * gap) - 1, origin.y(), 2, mark % 4 == 0 ? 14 : 6),
                         colors::muted);
}

} // namespace cel::ui
