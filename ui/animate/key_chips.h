#pragma once

#include <QWidget>

namespace cel::ui {

/// A numbered switch for each key, or in a long clip for those round the present one.
class KeyChips : public QWidget {
    Q_OBJECT

public:
    KeyChips();

    void showKeys(const QList<bool>& on, qsizetype present, QColor color);
    /// Empty if that key has no chip.
    [[nodiscard]] QRect chip(qsizetype key) const;

signals:
    void toggled(qsizetype key, bool on);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<bool> m_on;
    qsizetype m_present = 0;
    qsizetype m_first = 0;
    QColor m_color;
};

} // namespace cel::ui
