#pragma once

#include "simulate/simulation.h"

#include <QWidget>

namespace cel::ui {

/// The playground's keys, as many as fit, lit while they are down.
class KeyLegend : public QWidget {
    Q_OBJECT

public:
    explicit KeyLegend(const Simulation& simulation);

    [[nodiscard]] QSize sizeHint() const override;

    /// What a binding does, in a word.
    static QString nameOf(const KeyBinding& binding);
    /// In the user's language, as menus spell it.
    static QString nameOf(Qt::Key key);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Cap {
        QString key;
        QString caption; ///< Empty if the next cap's applies to this one too.
        bool isDown = false;
        bool operator==(const Cap&) const = default;
    };

    void refresh();
    static int widthOf(const Cap& cap);

    const Simulation& m_simulation;
    QList<Cap> m_caps;
};

} // namespace cel::ui
