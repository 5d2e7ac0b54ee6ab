#pragma once

#include <QToolButton>

namespace cel::ui {

/// Shows a colour, and offers the theme's swatches or any other.
class ColorButton : public QToolButton {
    Q_OBJECT

public:
    ColorButton(const QString& id, const QString& description);
    void showColor(QColor color);

signals:
    void picked(QColor color);

private:
    QColor m_color;
};

/// Invalid if the user cancels.
QColor askForColor(QWidget* parent, const QString& title, QColor initial);

} // namespace cel::ui
