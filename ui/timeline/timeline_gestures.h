// The timeline's gestures. Each borrows the timeline's geometry, which outlives it.
#pragma once

#include "animate/clip_playback.h"
#include "timeline/timeline_geometry.h"
#include "widgets/gesture.h"

namespace cel::ui {

/// Moves the playhead, and reports no event on the way.
class ScrubGesture : public Gesture {
public:
    ScrubGesture(ClipPlayback& playback, const TimelineGeometry& geometry, QPointF pressed);

    void move(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void cancel() override { m_playback.scrubTo(m_before); }

private:
    ClipPlayback& m_playback;
    const TimelineGeometry& m_geometry;
    rt::Flicks m_before;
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

/// Drags a key's end. It snaps to half holds, 10 ms or whole ticks, and with Alt more finely.
class RetimeGesture : public Gesture {
public:
    RetimeGesture(Document& document, ClipPlayback& playback, const TimelineGeometry& geometry, qsizetype key,
                  QPointF pressed);

    void move(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void finish() override;
    void cancel() override { m_document.cancelPreview(); }

private:
    Document& m_document;
    const TimelineGeometry& m_geometry;
    qsizetype m_key;
    double m_seconds;
    double m_pressedX;
};

} // namespace cel::ui
