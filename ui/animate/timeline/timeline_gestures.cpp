#include "animate/timeline/timeline_gestures.h"

#include "animate/timeline/timeline_text.h"
#include "model/edits.h"
#include "model/timing.h"
#include "theme/painting.h"

#include <cmath>

namespace cel::ui {
namespace {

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

void paintGap(QPainter& painter, const TimelineGeometry& geometry, qsizetype gap)
{
    const QRectF lane = geometry.keysLane();
    paintRounded(painter, QRectF(geometry.xOfGap(gap) - 2, lane.y() + 2, 4, lane.height() - 4), colors::text,
                 Qt::transparent, 2);
}

ScrubGesture::ScrubGesture(Document& document, ClipPlayback& playback, const TimelineGeometry& geometry,
                           QPointF pressed)
    : m_document(document), m_playback(playback), m_geometry(geometry),
      m_before(playback.player().position()), m_selectedKeys(document.selection().keys),
      m_wasPlaying(playback.isPlaying())
{
    playback.scrubAloudTo(geometry.timeAt(pressed.x()));
}

void ScrubGesture::move(QPointF position, Qt::KeyboardModifiers /*modifiers*/)
{
    m_playback.scrubAloudTo(m_geometry.timeAt(position.x()));
}

void ScrubGesture::cancel()
{
    m_playback.scrubTo(m_before);
    m_playback.setPlaying(m_wasPlaying);
    m_document.select([this](Selection& selection) { selection.keys = m_selectedKeys; });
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
    if (m_gap)
        paintGap(painter, m_geometry, *m_gap);
}

RangeGesture::RangeGesture(ClipPlayback& playback, const TimelineGeometry& geometry, QPointF pressed)
    : m_playback(playback), m_geometry(geometry), m_before(playback.range()),
      m_from(geometry.keyAt(pressed.x()))
{
    playback.setRange({});
}

void RangeGesture::move(QPointF position, Qt::KeyboardModifiers /*modifiers*/)
{
    m_playback.setRange(std::pair(m_from, m_geometry.keyAt(position.x())));
}

RetimeGesture::RetimeGesture(Document& document, ClipPlayback& playback, const TimelineGeometry& geometry,
                             qsizetype key, QPointF pressed)
    : ClipDrag(document, Timeline::tr("Retime Keys")), m_geometry(geometry),
      m_pressed(geometry.timeAt(pressed.x()))
{
    const Id grabbed = geometry.keyOf(key).id;
    if (!document.selection().keys.contains(grabbed))
        document.select([&](Selection& selection) { selection.keys = {grabbed}; });
    if (!playback.isPlaying() && document.selection().keys.size() == 1)
        playback.goToKey(key);
    const QSet<Id> selected(document.selection().keys.begin(), document.selection().keys.end());
    for (qsizetype each = 0; each <= key; ++each)
        m_stretched +=
            selected.contains(geometry.keyOf(each).id) ? geometry.steps[each].duration : rt::Flicks();
}

void RetimeGesture::apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers)
{
    const double factor =
        1 + rt::toSeconds(m_geometry.timeAt(position.x()) - m_pressed) / rt::toSeconds(m_stretched);
    const double tickRate = m_document.project().tickRate;
    const QSet<Id> selected(selection.keys.cbegin(), selection.keys.cend());
    for (Key& key : clip.keys) {
        const double flicks = flicksOf(key, clip, tickRate);
        if (selected.contains(key.id) && std::isfinite(flicks))
            retime(key, clip.pace, tickRate, flicks * factor, modifiers.testFlag(Qt::AltModifier));
    }
}

LoopStartGesture::LoopStartGesture(Document& document, const TimelineGeometry& geometry)
    : ClipDrag(document, Timeline::tr("Set Loop Start")), m_geometry(geometry)
{
}

void LoopStartGesture::apply(Clip& clip, Selection& /*selection*/, QPointF position,
                             Qt::KeyboardModifiers /*modifiers*/)
{
    clip.loopFrom = static_cast<int>(std::min(m_geometry.gapAt(position.x()), clip.keys.size() - 1));
}

CueGesture::CueGesture(Document& document, const TimelineGeometry& geometry, const TimelineGeometry::Hit& cue,
                       QPointF pressed)
    : ClipDrag(document, Timeline::tr("Move Event")), m_geometry(geometry),
      m_key(geometry.steps.at(cue.step).key), m_index(cue.index),
      m_grabbed(pressed.x() - geometry.xOfGap(cue.step))
{
}

void CueGesture::apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers)
{
    const double x = position.x() - m_grabbed;
    qsizetype step = m_geometry.stepAt(x);
    if (step >= 0 && x > m_geometry.tile(step).center().x())
        ++step;
    const qsizetype to =
        m_geometry.steps.at(step >= 0 && step < m_geometry.stepCount() ? step : m_geometry.stepCount() - 1)
            .key;
    if (to == m_key)
        return;
    const Cue cue = clip.keys.at(m_key).events.at(m_index);
    if (!modifiers.testFlag(Qt::ControlModifier))
        clip.keys[m_key].events.removeAt(m_index);
    clip.keys[to].events.append(cue);
    selection.keys = {clip.keys.at(to).id};
}

RunGesture::RunGesture(Document& document, const TimelineGeometry& geometry, const TimelineGeometry::Hit& end,
                       std::pair<qsizetype, qsizetype> run, Set set)
    : ClipDrag(document, Timeline::tr("Change Active Keys")), m_geometry(geometry), m_run(std::move(run)),
      m_set(std::move(set)), m_isStart(end.isRunStart())
{
}

void RunGesture::apply(Clip& clip, Selection& selection, QPointF position,
                       Qt::KeyboardModifiers /*modifiers*/)
{
    const qsizetype gap = m_geometry.gapAt(position.x());
    const qsizetype held = m_isStart ? m_run.first : m_run.second;
    const qsizetype end = m_isStart ? std::min(gap, m_run.second) : std::max(gap - 1, m_run.first);
    const qsizetype outwards = m_isStart ? -1 : 1;
    for (qsizetype key = held + outwards; (end - key) * outwards >= 0; key += outwards)
        m_set(clip, key, true);
    for (qsizetype key = held; (key - end) * outwards > 0; key -= outwards)
        m_set(clip, key, false);
    selection.keys = {clip.keys.at(end).id};
}

} // namespace cel::ui
