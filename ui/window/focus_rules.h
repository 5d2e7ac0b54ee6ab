#pragma once

#include <QObject>

namespace cel::ui {

/// Settles two conflicts between the keyboard and the window's controls, for as long as it lives.
/// Pressing a button that takes no focus first commits what was being typed. Space plays, except on a
/// button that was reached with Tab, which it presses.
class FocusRules : public QObject {
    Q_OBJECT

public:
    FocusRules();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool m_focusedByTab = false;
};

} // namespace cel::ui
