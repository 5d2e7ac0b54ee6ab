#pragma once

#include <QPointer>
#include <QWidget>

namespace cel::ui {

/// For as long as it lives, Tab goes through the main window and its floating panels in the order in which
/// they are read, and a ring shows what it has reached. Qt's own order is that in which widgets were made.
class TabFocus : public QObject {
    Q_OBJECT

public:
    TabFocus();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followFocus(QWidget& widget, Qt::FocusReason reason);

    QPointer<QWidget> m_ring; ///< A child of the widget that it rings.
};

} // namespace cel::ui
