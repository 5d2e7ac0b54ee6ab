#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

namespace cel::test {

/// Runs the event loop until `isDone` says so. False if that does not come about.
template <class Condition>
bool runEventsUntil(const Condition& isDone, int mostMs = 20'000)
{
    for (const QDeadlineTimer deadline(mostMs); !isDone(); QThread::msleep(1)) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents();
    }
    return true;
}

} // namespace cel::test
