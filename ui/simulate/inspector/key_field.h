#pragma once

#include <QLineEdit>

namespace cel::ui {

/// Records keys as they are pressed: the first replaces the old ones, and more are added. Backspace clears
/// it.
class KeyField : public QLineEdit {
    Q_OBJECT

public:
    KeyField();

    void showKeys(const QList<Qt::Key>& keys);

signals:
    void edited(const QList<Qt::Key>& keys);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void take(Qt::Key key);

    bool m_isShiftDown = false;
    QList<Qt::Key> m_pressed; ///< Since it got the focus.
};

} // namespace cel::ui
