#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

namespace cel::ui {

/// For as long as it lives, Esc cancels a drag of a slider, a scroll bar or a splitter, as it does a gesture.
class DragEscape : public QObject {
    Q_OBJECT

public:
    DragEscape();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void notePress(QObject* watched);
    void cancel();

    QPointer<QWidget> m_held;
    std::function<void()> m_putBack;
};

} // namespace cel::ui
