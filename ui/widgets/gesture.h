#pragma once

#include <QWidget>

#include <memory>

namespace cel::ui {

/// One press, drag and release. Exactly one of finish() and cancel() ends it.
class Gesture {
public:
    Gesture() = default;
    virtual ~Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)

    /// Not called until the mouse has left the spot where it was pressed. In the widget's pixels.
    virtual void move(QPointF position, Qt::KeyboardModifiers modifiers) = 0;
    virtual void finish() {}
    virtual void cancel() {}
    /// Its own feedback, over the widget's picture.
    virtual void paint(QPainter& /*painter*/) const {}
};

/// How near to an edge, in the widget's pixels, a press takes hold of it.
inline constexpr double edgeReach = 5;

/// The edges that a position is near or beyond. The middle of a small rectangle is near none, so it can be
/// moved.
Qt::Edges edgesNear(const QRectF& rect, QPointF position);
/// An edge stops a pixel short of the one opposite.
void moveEdges(QRectF& rect, Qt::Edges edges, QPointF delta);
/// One step the way that an arrow key points; null for any other key.
QPoint directionOf(const QKeyEvent& key);
bool isEnter(const QKeyEvent& key);

/// For dragging these edges of a rectangle; with none, for moving it.
Qt::CursorShape cursorForEdges(Qt::Edges edges);

/// Runs one gesture at a time. Esc cancels it, wherever the focus is, and no shortcut fires in the middle of
/// it.
class GestureWidget : public QWidget {
    Q_OBJECT

public:
    GestureWidget();

signals:
    /// What the mouse would do where it now is; empty when it leaves. When Tab reaches the widget, its
    /// accessible description, which says what the keys do.
    void hinted(const QString& hint);

protected:
    struct Hover {
        QString hint;
        Qt::CursorShape cursor = Qt::ArrowCursor;
    };

    /// Null if the press starts nothing.
    virtual std::unique_ptr<Gesture> beginGesture(const QMouseEvent& press) = 0;
    virtual Hover hoverAt(QPointF position) = 0;
    virtual void gestureEnded() {}

    [[nodiscard]] const Gesture* gesture() const { return m_gesture.get(); }

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void endGesture(bool finished);

    std::unique_ptr<Gesture> m_gesture;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    bool m_dragging = false;
};

} // namespace cel::ui
