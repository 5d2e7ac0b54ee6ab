#include "widgets/frame_clock.h"

namespace cel::ui {

FrameClock::FrameClock()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        // After a stall or a suspend, a preview should carry on, not replay all that it missed.
        constexpr double longestStep = 0.25;
        const qint64 now = m_watch.nsecsElapsed();
        const double seconds = static_cast<double>(now - std::exchange(m_lastNs, now)) / 1e9;
        emit elapsed(celwright::toFlicks(std::min(seconds, longestStep)));
    });
}

void FrameClock::setRunning(bool running)
{
    if (!running) {
        m_timer.stop();
    } else if (!isRunning()) {
        m_lastNs = 0;
        m_watch.start();
        m_timer.start();
    }
}

} // namespace cel::ui
