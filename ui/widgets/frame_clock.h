#pragma once

#include <celwright/types.hpp>

#include <QElapsedTimer>
#include <QTimer>

namespace cel::ui {

/// Wakes about once a screen refresh, and says how much time has really passed.
class FrameClock : public QObject {
    Q_OBJECT

public:
    FrameClock();

    void setRunning(bool running);
    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }

signals:
    void elapsed(celwright::Flicks time);

private:
    QTimer m_timer;
    QElapsedTimer m_watch;
    qint64 m_lastNs = 0;
};

} // namespace cel::ui
