#pragma once

#include "animate/animate_commands.h"
#include "animate/timeline/timeline_geometry.h"
#include "widgets/gesture.h"

#include <QScrollBar>

namespace cel::ui {

class ChoiceField;

/// The ruler and lanes of the selected clip. It joins the geometry, the painting and the gestures.
class TimelineView : public GestureWidget {
    Q_OBJECT

public:
    /// It drives the scroll bars, which the caller lays out.
    TimelineView(const AnimateContext& context, QScrollBar& across, QScrollBar& down);

    [[nodiscard]] const TimelineGeometry& lanes() const { return m_geometry; }
    [[nodiscard]] QSize sizeHint() const override { return {600, 262}; }

    /// In by `steps`, or out if negative, keeping the playhead where it is.
    void zoom(double steps) { zoomAt(steps, m_geometry.xOf(m_playback.player().position())); }
    void fit();
    /// The keys, event or window that was clicked last; none if it was something else, or the focus has left.
    [[nodiscard]] std::optional<EditTarget> lastClicked() const;

signals:
    void unitChanged();
    /// An event of the selected key was double-clicked.
    void cueOpened(qsizetype index);
    /// A window's name was double-clicked.
    void windowOpened(const QString& window);

protected:
    std::unique_ptr<Gesture> beginGesture(const QMouseEvent& press) override;
    Hover hoverAt(QPointF position) override;
    void gestureEnded() override { relayout(); }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct NamedLane;

    void showClip();
    void followSelection();
    void relayout();
    void zoomAt(double steps, double x);
    void keepPlayheadInView();
    void scrollTowards(double x);
    void pointMenuAt(const TimelineGeometry::Hit& hit);
    std::unique_ptr<Gesture> pressEvents(const TimelineGeometry::Hit& hit, const QMouseEvent& press);
    std::unique_ptr<Gesture> pressMark(const TimelineGeometry::Hit& hit, const QMouseEvent& press);
    std::unique_ptr<Gesture> pressNamedLane(const TimelineGeometry::Hit& hit, const QMouseEvent& press);
    /// In the lane of a window, or of a part that goes behind.
    [[nodiscard]] NamedLane laneAt(const TimelineGeometry::Hit& hit) const;
    void selectKeysOf(const NamedLane& lane);
    void showLane(const QRectF& lane);

    AnimateContext m_context;
    Document& m_document;
    ClipPlayback& m_playback;
    QScrollBar& m_across;
    QScrollBar& m_down;
    QWidget* m_addKey;
    QWidget* m_addEvent;
    ChoiceField* m_unit;
    TimelineGeometry m_geometry;
    TimelineGeometry::Hit m_lastClicked;
    QString m_laneName;            ///< Of the window or part whose lane was clicked last.
    Mark m_mark;                   ///< As it was last selected.
    std::optional<double> m_scale; ///< Pixels a second, once the user has zoomed.
    std::optional<qsizetype> m_dropGap;
    bool m_isPressing = false;
};

} // namespace cel::ui
