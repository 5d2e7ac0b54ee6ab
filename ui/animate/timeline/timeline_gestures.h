// The timeline's gestures. Each borrows the timeline's geometry, which outlives it.
#pragma once

#include "animate/clip_drag.h"
#include "animate/clip_playback.h"
#include "animate/timeline/timeline_geometry.h"

namespace cel::ui {

/// The mark of where keys would go.
void paintGap(QPainter& painter, const TimelineGeometry& geometry, qsizetype gap);

/// Moves the playhead.
class ScrubGesture : public Gesture {
public:
    ScrubGesture(Document& document, ClipPlayback& playback, const TimelineGeometry& geometry,
                 QPointF pressed);

    void move(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void cancel() override;

private:
    Document& m_document;
    ClipPlayback& m_playback;
    const TimelineGeometry& m_geometry;
    rt::Flicks m_before;
    QList<Id> m_selectedKeys;
    bool m_wasPlaying;
};

/// A click selects a key: alone, as well with Ctrl, or as a range with Shift. A drag moves the selection.
class ReorderGesture : public Gesture {
public:
    ReorderGesture(Document& document, ClipPlayback& playback, const TimelineGeometry& geometry,
                   qsizetype step, Qt::KeyboardModifiers modifiers);

    void move(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void finish() override;
    void paint(QPainter& painter) const override;

private:
    Document& m_document;
    ClipPlayback& m_playback;
    const TimelineGeometry& m_geometry;
    rt::Flicks m_start;
    bool m_isPlainClick;
    std::optional<qsizetype> m_gap;
};

/// Marks the keys to play over and over. A click takes the mark away.
class RangeGesture : public Gesture {
public:
    RangeGesture(ClipPlayback& playback, const TimelineGeometry& geometry, QPointF pressed);

    void move(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void cancel() override { m_playback.setRange(m_before); }

private:
    ClipPlayback& m_playback;
    const TimelineGeometry& m_geometry;
    ClipPlayback::Range m_before;
    qsizetype m_from;
};

/// Drags a key's end, and stretches the other selected keys alike. Each snaps to half holds, 10 ms or whole
/// ticks, and with Alt more finely.
class RetimeGesture : public ClipDrag {
public:
    RetimeGesture(Document& document, ClipPlayback& playback, const TimelineGeometry& geometry, qsizetype key,
                  QPointF pressed);

private:
    void apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers) override;

    const TimelineGeometry& m_geometry;
    rt::Flicks m_pressed;
    /// The length of the selected keys up to the handle. Scaling by it keeps the handle under the mouse.
    rt::Flicks m_stretched{};
};

/// Drags the end of the intro from key to key.
class LoopStartGesture : public ClipDrag {
public:
    LoopStartGesture(Document& document, const TimelineGeometry& geometry);

private:
    void apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers) override;

    const TimelineGeometry& m_geometry;
};

/// Moves an event to another key, or with Ctrl copies it there.
class CueGesture : public ClipDrag {
public:
    CueGesture(Document& document, const TimelineGeometry& geometry, const TimelineGeometry::Hit& cue,
               QPointF pressed);

private:
    void apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers) override;

    const TimelineGeometry& m_geometry;
    qsizetype m_key;
    qsizetype m_index;
    double m_grabbed; ///< Pixels from the marker.
};

/// Drags one end of a run of keys in a lane, leaving it at least one key.
class RunGesture : public ClipDrag {
public:
    /// Gives a key what the lane shows, or takes it away.
    using Set = std::function<void(Clip& clip, qsizetype key, bool on)>;

    /// `run` has the first and last of its keys.
    RunGesture(Document& document, const TimelineGeometry& geometry, const TimelineGeometry::Hit& end,
               std::pair<qsizetype, qsizetype> run, Set set);

private:
    void apply(Clip& clip, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers) override;

    const TimelineGeometry& m_geometry;
    std::pair<qsizetype, qsizetype> m_run;
    Set m_set;
    bool m_isStart;
};

} // namespace cel::ui
