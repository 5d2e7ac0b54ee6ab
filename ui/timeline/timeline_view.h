#pragma once

#include "animate/clip_playback.h"
#include "timeline/timeline_geometry.h"
#include "widgets/gesture.h"

#include <QScrollBar>

namespace cel::ui {

/// The ruler and lanes of the selected clip. It joins the geometry, the painting and the gestures.
class TimelineView : public GestureWidget {
    Q_OBJECT

public:
    /// It drives `scrollBar`, which the caller lays out.
    TimelineView(Editor& editor, ClipPlayback& playback, QScrollBar& scrollBar);

    [[nodiscard]] const TimelineGeometry& lanes() const { return m_geometry; }
    [[nodiscard]] QSize sizeHint() const override { return {600, 190}; }

protected:
    std::unique_ptr<Gesture> beginGesture(const QMouseEvent& press) override;
    Hover hoverAt(QPointF position) override;
    void gestureEnded() override { relayout(); }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showClip();
    void relayout();
    void keepPlayheadInView();

    Editor& m_editor;
    ClipPlayback& m_playback;
    QScrollBar& m_scrollBar;
    QWidget* m_addKey;
    QWidget* m_addEvent;
    TimelineGeometry m_geometry;
    Id m_clip;
    double m_zoom = 1; ///< Relative to the fitted scale.
};

} // namespace cel::ui
