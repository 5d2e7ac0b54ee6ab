#include "widgets/drag_escape.h"

#include <QAbstractSlider>
#include <QApplication>
#include <QKeyEvent>
#include <QSplitter>

namespace cel::ui {

DragEscape::DragEscape()
{
    qApp->installEventFilter(this);
}

bool DragEscape::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        notePress(watched);
    } else if (type == QEvent::MouseButtonRelease &&
               static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        m_held.clear();
    } else if (type == QEvent::KeyPress && m_held &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        cancel();
        return true;
    }
    return false;
}

void DragEscape::notePress(QObject* watched)
{
    if (auto* slider = qobject_cast<QAbstractSlider*>(watched)) {
        m_held = slider;
        m_putBack = [slider, value = slider->value()] { slider->setValue(value); };
    } else if (auto* handle = qobject_cast<QSplitterHandle*>(watched)) {
        m_held = handle;
        m_putBack = [handle, sizes = handle->splitter()->sizes()] { handle->splitter()->setSizes(sizes); };
    }
}

// These widgets end a drag only when they are told that the button is up.
void DragEscape::cancel()
{
    QMouseEvent release(QEvent::MouseButtonRelease, QPointF(), QPointF(), Qt::LeftButton, Qt::NoButton,
                        Qt::NoModifier);
    QApplication::sendEvent(m_held, &release);
    m_putBack();
}

} // namespace cel::ui
