#include "widgets/gesture.h"

#include <QMouseEvent>

namespace cel::ui {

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
    if (m_gesture && (type == QEvent::ShortcutOverride || type == QEvent::KeyPress)) {
        if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            endGesture(false);
        event->accept();
        return true;
    }
    if (m_gesture && (type == QEvent::FocusOut || type == QEvent::Hide))
        endGesture(false);
    return QWidget::event(event);
}

void GestureWidget::mousePressEvent(QMouseEvent* event)
{
    if (m_gesture)
        return;
    m_button = event->button();
    m_pressedAt = event->position();
    m_dragging = false;
    m_gesture = beginGesture(*event);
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
    if (finished)
        ended->finish();
    else
        ended->cancel();
    gestureEnded();
    update();
}

} // namespace cel::ui
