#include "timeline/timeline_gestures.h"

#include "model/edits.h"
#include "model/timing.h"
#include "theme/painting.h"

#include <cmath>

namespace cel::ui {
namespace {

struct Timeline {
    Q_DECLARE_TR_FUNCTIONS(Timeline)
};

void retime(Key& key, Pace ofClip, double tickRate, double flicks, bool finely)
{
    const Pace unit = key.pace ? Pace{key.pace->unit, 1} : ofClip;
    const double flicksPerUnit = flicksOf(unit, 1, tickRate);
    if (!std::isnormal(flicksPerUnit) || flicksPerUnit < 0)
        return;
    double snapsPerUnit = finely ? 20 : 2;
    if (key.pace)
        snapsPerUnit = unit.unit == Pace::Unit::Ms && !finely ? 0.1 : 1;
    const double fewest = std::ceil(flicksPerMs / flicksPerUnit * snapsPerUnit);
    const double snaps = std::max(std::round(flicks / flicksPerUnit * snapsPerUnit), fewest);
    (key.pace ? key.pace->value : key.hold) =
        snapsPerUnit < 1 ? std::round(snaps / snapsPerUnit) : snaps / snapsPerUnit;
}

} // namespace

ScrubGesture::ScrubGesture(ClipPlayback& playback, const TimelineGeometry& geometry, QPointF pressed)
    : m_playback(playback), m_geometry(geometry), m_before(playback.player().position())
{
    playback.scrubTo(geometry.timeAt(pressed.x()));
}

void ScrubGesture::move(QPointF position, Qt::KeyboardModifiers /*modifiers*/)
{
    m_playback.scrubTo(m_geometry.timeAt(position.x()));
}

ReorderGesture::ReorderGesture(Document& document, ClipPlayback& playback, const TimelineGeometry& geometry,
                               qsizetype step, Qt::KeyboardModifiers modifiers)
    : m_document(document), m_playback(playback), m_geometry(geometry),
      m_start(geometry.steps.at(step).start),
      m_isPlainClick(!modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
{
    playback.setPlaying(false);
    const QList<Key> keys = document.clip()->keys;
    const qsizetype clicked = geometry.steps[step].key;
    if (m_isPlainClick) {
        // A press on one of several keeps them all, so that they can be dragged together.
        if (!document.selection().keys.contains(keys[clicked].id))
            playback.scrubTo(m_start);
        return;
    }
    document.select([&](Selection& selection) {
        if (modifiers.testFlag(Qt::ShiftModifier)) {
            const qsizetype shown = playback.player().key();
            for (qsizetype i = std::min(shown, clicked); i <= std::max(shown, clicked); ++i)
                selection.keys.append(keys[i].id);
        } else if (selection.keys.size() == 1 || !selection.keys.removeOne(keys[clicked].id)) {
            selection.keys.append(keys[clicked].id);
        }
    });
}

void ReorderGesture::move(QPointF position, Qt::KeyboardModifiers /*modifiers*/)
{
    m_gap = m_geometry.gapAt(position.x());
}

void ReorderGesture::finish()
{
    const QList<Id> keys = m_document.selection().keys;
    if (m_gap)
        m_document.editClip(Timeline::tr("Move Keys"), [&](Clip& clip) { moveKeys(clip, keys, *m_gap); });
    else if (m_isPlainClick)
        m_playback.scrubTo(m_start);
}

void ReorderGesture::paint(QPainter& painter) const
{
    const QRectF lane = m_geometry.keysLane();
    if (m_gap)
        paintRounded(painter, QRectF(m_geometry.xOfGap(*m_gap) - 2, lane.y() + 2, 4, lane.height() - 4),
                     colors::text, Qt::transparent, 2);
}

RetimeGesture::RetimeGesture(Document& document, ClipPlayback& playback, const TimelineGeometry& geometry,
                             qsizetype key, QPointF pressed)
    : m_document(document), m_geometry(geometry), m_key(key),
      m_seconds(rt::toSeconds(geometry.steps.at(key).duration)), m_pressedX(pressed.x())
{
    if (!playback.isPlaying())
        playback.goToKey(key);
}

void RetimeGesture::move(QPointF position, Qt::KeyboardModifiers modifiers)
{
    const double seconds = m_seconds + (position.x() - m_pressedX) / m_geometry.pixelsPerSecond;
    m_document.preview([&](Project& project, Selection& selection) {
        modify(project.clips, selection.clip, [&](Clip& clip) {
            retime(clip.keys[m_key], clip.pace, project.tickRate, seconds * flicksPerSecond,
                   modifiers.testFlag(Qt::AltModifier));
        });
    });
}

void RetimeGesture::finish()
{
    m_document.commitPreview(Timeline::tr("Retime Key"));
}

} // namespace cel::ui
