#include "timeline/timeline_painting.h"

#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "shell/wording.h"
#include "theme/icons.h"
#include "theme/painting.h"

#include <QtMath>

namespace cel::ui {
namespace {

struct Timeline {
    Q_DECLARE_TR_FUNCTIONS(Timeline)
};

using Geometry = TimelineGeometry;

/// The first of 1, 2, 5, 10, 20, … ms that leaves room for a label, in seconds.
double labelInterval(double pixelsPerSecond)
{
    constexpr double leastGap = 72;
    for (int decade = -3;; ++decade) {
        for (const double multiple : {1, 2, 5}) {
            if (const double interval = multiple * std::pow(10, decade);
                interval * pixelsPerSecond >= leastGap)
                return interval;
        }
    }
}

void paintRuler(QPainter& painter, const Geometry& geometry)
{
    constexpr int minorTicks = 10;
    painter.fillRect(QRectF(0, 0, geometry.size.width(), Geometry::rulerHeight), colors::panel);
    const double interval = labelInterval(geometry.pixelsPerSecond);
    const double gap = interval * geometry.pixelsPerSecond;
    const int decimals = std::max(1, qCeil(-std::log10(interval) - 1e-9));
    for (int major = std::max(0, qFloor(geometry.scroll / gap) - 1);
         geometry.xOf({}) + major * gap < geometry.size.width(); ++major) {
        const double x = geometry.xOf({}) + major * gap;
        for (int minor = 0; minor < minorTicks; ++minor) {
            const int height = minor == 0 ? 14 : 4;
            painter.fillRect(qRound(x + gap * minor / minorTicks), Geometry::rulerHeight - height, 1, height,
                             colors::outline);
        }
        painter.fillRect(QRectF(qRound(x), Geometry::rulerHeight, 1, geometry.size.height()), colors::panel);
        paintText(painter, {qRound(x) + 5, 4, qRound(gap), 16},
                  QString::number(major * interval, 'f', decimals), colors::muted, fonts::small());
    }
}

void paintTile(QPainter& painter, const Geometry& geometry, const Document& document, qsizetype step)
{
    const Clip& clip = *document.clip();
    const rt::StepInfo& info = geometry.steps[step];
    const Key& key = clip.keys[info.key];
    const bool selected = document.selection().keys.contains(key.id);
    const bool isReturn = step >= geometry.keyCount;
    // A tile can be far wider than the window, and wider than an int.
    const QRect tile =
        (geometry.tile(step) & QRectF(-2000, 0, geometry.size.width() + 4000, geometry.size.height()))
            .toRect();

    painter.setOpacity(isReturn ? 0.45 : 1);
    paintCard(painter, tile, selected && !isReturn);
    // The picture's scale comes from the lane's height, so that it is the same on a short key and a long one.
    const QRect window = tile.adjusted(2, 22, -2, -4);
    QRect picture(0, 0, 2 * window.height(), window.height());
    picture.moveCenter(window.center());
    painter.setClipRect(window);
    paintThumbnail(painter, picture, document.art().frame(key.frame), Crop::Untrimmed, key.flip);
    painter.setClipping(false);
    QRect line(tile.x() + 7, tile.y() + 3, tile.width() - 14, 18);
    if (line.width() >= 12)
        line.setLeft(line.left() +
                     paintText(painter, line, QString::number(info.key),
                               selected ? colors::accent : colors::text, fonts::tag()) +
                     5);
    const QFontMetrics measure(fonts::small());
    const QString time = millisecondsText(info.duration);
    // On a narrow tile the time goes to the foot, and then is left out.
    constexpr int widthForOneLine = 76;
    const QRect foot(tile.x() + 2, tile.bottom() - 19, tile.width() - 4, 18);
    if (tile.width() >= widthForOneLine)
        line.setRight(line.right() -
                      paintText(painter, line, time, colors::muted, fonts::small(), Qt::AlignRight));
    else if (measure.horizontalAdvance(time) <= foot.width())
        paintText(painter, foot, time, colors::muted, fonts::small(), Qt::AlignHCenter);
    const QString hold = u'×' + numberText(key.hold);
    if (key.hold != 1 && tagSize(hold).width() <= line.width()) {
        const QRect chip(line.topLeft(), tagSize(hold).toSize());
        paintRounded(painter, chip, colors::button, Qt::transparent, 4);
        paintText(painter, chip, hold, colors::text, fonts::tag(), Qt::AlignHCenter);
    }
    if (!isReturn && tile.width() >= 16)
        paintRounded(painter, QRectF(tile.right() - 5, tile.center().y() - 10, 3, 22),
                     selected ? colors::accent : colors::disabled, Qt::transparent, 1.5);
    if (clip.wrap == Wrap::Loop && clip.loopFrom > 0 && step == clip.loopFrom)
        paintIcon(painter, {tile.x() + 3, tile.bottom() - 19, metrics::icon, metrics::icon}, "loop",
                  colors::accent);
    painter.setOpacity(1);
}

/// `end` is where the next key with events begins, which the text must not reach.
void paintEvents(QPainter& painter, const Geometry& geometry, const Project& project, const Key& key,
                 double x, double end)
{
    const QRectF lane = geometry.eventsLane();
    const QPointF at(x, lane.center().y());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::event);
    painter.drawPolygon(
        QPolygonF({at + QPointF(-6, 0), at + QPointF(0, -6), at + QPointF(6, 0), at + QPointF(0, 6)}));
    painter.restore();

    QRect text = QRectF(x + 11, lane.y(), end - x - 19, lane.height()).toRect();
    const bool hasSound = std::any_of(key.events.begin(), key.events.end(), [&](const Cue& cue) {
        const Event* event = findNamed(project.events, cue.name);
        return event != nullptr && !event->sound.isEmpty();
    });
    if (hasSound && text.width() >= metrics::icon) {
        paintIcon(painter, {text.x(), text.y(), metrics::icon, text.height()}, "sound", colors::event);
        text.setLeft(text.left() + metrics::icon + 4);
    }
    if (text.width() > 0)
        paintText(painter, text, namesOf(key.events).join(", "), colors::text, fonts::small());
}

void paintSteps(QPainter& painter, const Geometry& geometry, const Document& document)
{
    const qsizetype first = geometry.stepAt(0);
    const qsizetype lastInView = geometry.stepAt(geometry.size.width());
    double end = geometry.size.width();
    for (qsizetype step = lastInView < 0 ? geometry.stepCount() - 1 : lastInView; first >= 0 && step >= first;
         --step) {
        paintTile(painter, geometry, document, step);
        const Key& key = document.clip()->keys[geometry.steps[step].key];
        const double x = geometry.xOf(geometry.steps[step].start);
        if (!key.events.isEmpty() && x >= 0)
            paintEvents(painter, geometry, document.project(), key, x, std::exchange(end, x));
    }
}

void paintPlayhead(QPainter& painter, const Geometry& geometry, rt::Flicks playhead)
{
    const double x = std::round(geometry.xOf(playhead));
    if (x < Geometry::headerWidth || x > geometry.size.width())
        return;
    const QString text = QString::number(rt::toSeconds(playhead), 'f', 3);
    painter.fillRect(QRectF(x - 1, 20, 2, geometry.size.height()), colors::accent);
    paintTag(painter, {std::max(x, Geometry::headerWidth + tagSize(text).width() / 2), 13}, text,
             colors::accent);
}

void paintHeaders(QPainter& painter, const Geometry& geometry)
{
    painter.fillRect(QRectF(0, 0, Geometry::headerWidth, geometry.size.height()), colors::panel);
    painter.fillRect(QRectF(Geometry::headerWidth - 1, 0, 1, geometry.size.height()), colors::line);
    paintText(painter, {metrics::padding, 0, Geometry::headerWidth, Geometry::rulerHeight},
              Timeline::tr("seconds"), colors::muted, fonts::small());
    const auto paintHeader = [&](const QRect& lane, const QString& iconName, const QString& name) {
        painter.fillRect(lane.x(), lane.y(), Geometry::headerWidth, 1, colors::line);
        paintIcon(painter, {metrics::padding, lane.y(), metrics::icon, lane.height()}, iconName);
        paintText(painter, {36, lane.y(), Geometry::headerWidth - 62, lane.height()}, name, colors::text);
    };
    paintHeader(geometry.keysLane().toRect(), "keys", Timeline::tr("Keys"));
    paintHeader(geometry.eventsLane().toRect(), "event", Timeline::tr("Events"));
}

} // namespace

void paintTimeline(QPainter& painter, const Geometry& geometry, const Document& document, rt::Flicks playhead)
{
    painter.fillRect(QRectF({}, geometry.size), colors::canvas);
    paintRuler(painter, geometry);
    painter.fillRect(QRectF(0, geometry.eventsLane().y(), geometry.size.width(), 1), colors::panel);
    if (!geometry.steps.empty()) {
        paintSteps(painter, geometry, document);
        paintPlayhead(painter, geometry, playhead);
    }
    paintHeaders(painter, geometry);
}

} // namespace cel::ui
