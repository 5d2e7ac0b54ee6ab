#include "widgets/tab_focus.h"

#include "theme/painting.h"

#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>
#include <QScrollArea>
#include <QStyleOptionButton>

#include <algorithm>

namespace cel::ui {
namespace {

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget& ringed) : QWidget(&ringed)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(ringed.rect());
        show();
    }

protected:
    // In two tones, so that it shows on any ground.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        QRect ring = rect();
        if (const auto* box = qobject_cast<QCheckBox*>(parentWidget())) {
            QStyleOptionButton option;
            option.initFrom(box);
            ring = box->style()->subElementRect(QStyle::SE_CheckBoxIndicator, &option, box);
        }
        paintRounded(painter, ring, Qt::transparent, colors::text, 5);
        paintRounded(painter, ring.adjusted(1, 1, -1, -1), Qt::transparent, colors::canvas, 4);
    }
};

bool isOfEditor(const QWidget& widget)
{
    return qobject_cast<QMainWindow*>(widget.window()) != nullptr ||
           qobject_cast<QDockWidget*>(widget.window()) != nullptr;
}

/// Row by row, and from the left within each.
QList<QWidget*> childrenAsRead(const QWidget& parent)
{
    QList<QWidget*> children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return child->isWindow() || !child->isVisible(); });
    std::ranges::stable_sort(children, {}, &QWidget::y);
    for (auto first = children.begin(); first != children.end();) {
        const int bottom = (*first)->geometry().bottom();
        const auto end = std::find_if(first + 1, children.end(),
                                      [bottom](const QWidget* it) { return it->y() >= bottom; });
        std::ranges::stable_sort(first, end, {}, &QWidget::x);
        first = end;
    }
    return children;
}

/// Chains what is within `parent` after `last`, and returns the new last.
QWidget* chainWithin(const QWidget& parent, QWidget* last)
{
    for (QWidget* child : childrenAsRead(parent)) {
        if (child->focusPolicy() != Qt::NoFocus && child->focusProxy() == nullptr) {
            if (last != nullptr)
                QWidget::setTabOrder(last, child);
            last = child;
        }
        last = chainWithin(*child, last);
    }
    return last;
}

} // namespace

TabFocus::TabFocus()
{
    qApp->installEventFilter(this);
}

bool TabFocus::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWidgetType())
        return false;
    auto& widget = *static_cast<QWidget*>(watched);
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && isOfEditor(widget))
            chainWithin(*widget.window(), nullptr);
    } else if (event->type() == QEvent::FocusIn && isOfEditor(widget)) {
        followFocus(widget, static_cast<QFocusEvent*>(event)->reason());
    } else if (event->type() == QEvent::Resize && m_ring && m_ring->parentWidget() == &widget) {
        m_ring->setGeometry(widget.rect());
    }
    return false;
}

// The ring stays when the keyboard only comes back from a menu or another window.
void TabFocus::followFocus(QWidget& widget, Qt::FocusReason reason)
{
    if (m_ring && m_ring->parentWidget() == &widget)
        return;
    if (m_ring) {
        m_ring->hide();
        m_ring->deleteLater();
    }
    const bool isByTab = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    m_ring = isByTab ? new FocusRing(widget) : nullptr;
    // Qt scrolls only when the keyboard was within the same area already.
    for (QWidget* outer = widget.parentWidget(); isByTab && outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(&widget, 0, metrics::padding);
    }
}

} // namespace cel::ui
