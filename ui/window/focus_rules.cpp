#include "window/focus_rules.h"

#include "widgets/fields.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>

namespace cel::ui {

FocusRules::FocusRules()
{
    qApp->installEventFilter(this);
}

bool FocusRules::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusIn && watched->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        m_focusedByTab = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    } else if (type == QEvent::MouseButtonPress && qobject_cast<QAbstractButton*>(watched) != nullptr) {
        TextField::commitFocused();
    } else if (type == QEvent::ShortcutOverride && m_focusedByTab &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
               (qobject_cast<QAbstractButton*>(watched) != nullptr ||
                qobject_cast<QComboBox*>(watched) != nullptr)) {
        event->accept();
        return true;
    }
    return false;
}

} // namespace cel::ui
