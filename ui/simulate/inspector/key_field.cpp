#include "simulate/inspector/key_field.h"

#include "simulate/keyboard.h"
#include "simulate/stage/key_legend.h"
#include "widgets/gesture.h"

#include <QKeyEvent>

namespace cel::ui {

KeyField::KeyField()
{
    setObjectName("playground.key");
    setReadOnly(true);
    setPlaceholderText(tr("No key"));
    setToolTip(tr("Press one key or several, and then Enter. Backspace clears."));
}

void KeyField::showKeys(const QList<Qt::Key>& keys)
{
    QStringList names;
    for (const Qt::Key key : keys)
        names.append(KeyLegend::nameOf(key));
    setText(names.join(", "));
}

bool KeyField::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn) {
        m_pressed.clear();
        m_isShiftDown = false;
    }
    // Ctrl+Z and Ctrl+S stay what they are.
    if (event->type() == QEvent::ShortcutOverride &&
        !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier)) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void KeyField::take(Qt::Key key)
{
    if (m_pressed.contains(key) || !parseKeys(keysText({key})).contains(key))
        return;
    m_pressed.append(key);
    emit edited(m_pressed);
}

void KeyField::keyPressEvent(QKeyEvent* event)
{
    const auto key = static_cast<Qt::Key>(event->key());
    if (isEnter(*event) || key == Qt::Key_Escape) {
        window()->setFocus();
    } else if (key == Qt::Key_Backspace) {
        m_pressed.clear();
        emit edited({});
    } else if (key == Qt::Key_Shift) {
        m_isShiftDown = true;
    } else if (key != Qt::Key_Control &&
               (event->modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) == 0) {
        take(key);
    }
}

// Shift counts only once it is let go here, since it may be the start of Shift+Tab.
void KeyField::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift && std::exchange(m_isShiftDown, false))
        take(Qt::Key_Shift);
}

} // namespace cel::ui
