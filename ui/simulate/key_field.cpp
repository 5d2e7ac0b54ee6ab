#include "simulate/key_field.h"

#include "simulate/keyboard.h"

#include <QKeyEvent>

namespace cel::ui {

KeyField::KeyField()
{
    setObjectName("playground.key");
    setReadOnly(true);
    setPlaceholderText(tr("No key"));
    setToolTip(tr("Click, press one key or several, and then Enter. Backspace clears."));
}

void KeyField::showKeys(const QList<Qt::Key>& keys)
{
    setText(keysText(keys));
}

bool KeyField::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        m_pressed.clear();
    // Ctrl+Z and Ctrl+S stay what they are.
    if (event->type() == QEvent::ShortcutOverride &&
        !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier)) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void KeyField::keyPressEvent(QKeyEvent* event)
{
    const auto key = static_cast<Qt::Key>(event->key());
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
        window()->setFocus();
    } else if (key == Qt::Key_Backspace) {
        m_pressed.clear();
        emit edited({});
    } else if (!m_pressed.contains(key) && key != Qt::Key_Control &&
               (event->modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) == 0 &&
               parseKeys(keysText({key})).contains(key)) {
        m_pressed.append(key);
        emit edited(m_pressed);
    }
}

} // namespace cel::ui
