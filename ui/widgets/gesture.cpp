#include "widgets/gesture.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>

namespace cel::ui {

Qt::Edges edgesNear(const QRectF& rect, QPointF position)
{
    const double across = std::min(edgeReach, rect.width() / 4);
    const double down = std::min(edgeReach, rect.height() / 4);
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, position.x() < rect.left() + across);
    edges.setFlag(Qt::RightEdge, position.x() > rect.right() - across);
    edges.setFlag(Qt::TopEdge, position.y() < rect.top() + down);
    edges.setFlag(Qt::BottomEdge, position.y() > rect.bottom() - down);
    return edges;
}

void moveEdges(QRectF& rect, Qt::Edges edges, QPointF delta)
{
    if (edges.testFlag(Qt::LeftEdge))
        rect.setLeft(std::min(rect.left() + delta.x(), rect.right() - 1));
    if (edges.testFlag(Qt::RightEdge))
        rect.setRight(std::max(rect.right() + delta.x(), rect.left() + 1));
    if (edges.testFlag(Qt::TopEdge))
        rect.setTop(std::min(rect.top() + delta.y(), rect.bottom() - 1));
    if (edges.testFlag(Qt::BottomEdge))
        rect.setBottom(std::max(rect.bottom() + delta.y(), rect.top() + 1));
}

QPoint directionOf(const QKeyEvent& key)
{
    switch (key.key()) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

bool isEnter(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

Qt::CursorShape cursorForEdges(Qt::Edges edges)
{
    const bool sideways = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool upright = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (sideways && upright)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                           : Qt::SizeBDiagCursor;
    if (sideways || upright)
        return sideways ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    return Qt::SizeAllCursor;
}

GestureWidget::GestureWidget()
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

bool GestureWidget::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave)
        emit hinted({});
    if (type == QEvent::FocusIn || type == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            emit hinted(type == QEvent::FocusIn ? accessibleDescription() : QString());
    }
    if (m_gesture && (type == QEvent::FocusOut || type == QEvent::Hide || type == QEvent::WindowDeactivate))
        endGesture(false);
    return QWidget::event(event);
}

bool GestureWidget::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress) || !m_gesture ||
        !watched->isWidgetType() || static_cast<QWidget*>(watched)->window() != window())
        return false;
    if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        endGesture(false);
    event->accept();
    return true;
}

void GestureWidget::mousePressEvent(QMouseEvent* event)
{
    if (m_gesture)
        return;
    m_button = event->button();
    m_pressedAt = event->position();
    m_dragging = false;
    m_gesture = beginGesture(*event);
    if (m_gesture)
        qApp->installEventFilter(this);
    update();
}

void GestureWidget::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double slack = 3;
    if (!m_gesture) {
        const Hover hover = hoverAt(event->position());
        setCursor(hover.cursor);
        emit hinted(hover.hint);
        return;
    }
    m_dragging = m_dragging || (event->position() - m_pressedAt).manhattanLength() > slack;
    if (m_dragging) {
        m_gesture->move(event->position(), event->modifiers());
        update();
    }
}

void GestureWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_gesture && event->button() == m_button) {
        endGesture(true);
        mouseMoveEvent(event);
    }
}

void GestureWidget::endGesture(bool finished)
{
    const std::unique_ptr<Gesture> ended = std::move(m_gesture);
    qApp->removeEventFilter(this);
    if (finished)
        ended->finish();
    else
        ended->cancel();
    gestureEnded();
    update();
}

} // namespace cel::ui
