#include "watch.h"

#include "art/file_stamps.h"
#include "document/file_watch.h"
#include "interruption.h"

#include <QEventLoop>
#include <QThread>

#include <iostream>

namespace cel::cli {
namespace {

constexpr int watchStepMs = 150;

/// Keeps its watches from one wait to the next, since new ones call for a second look at every file.
class ChangeWaiter {
public:
    ChangeWaiter()
    {
        // Network drives and containers' mounts send no notices, and there is no window to gain the focus.
        constexpr int unpromptedScanMs = 2000;
        m_watch.scanUnprompted(unpromptedScanMs);
        QObject::connect(&m_interrupted, &QTimer::timeout, &m_loop, [this] {
            if (Interruption::hasCome())
                m_loop.quit();
        });
        m_interrupted.start(watchStepMs);
    }

    void waitForChange(const FileStamps& stamps)
    {
        m_stamps = stamps;
        m_watch.scanSoon();
        m_loop.exec();
    }

private:
    void scan()
    {
        if (m_stamps.areStale())
            m_loop.quit();
        else
            m_watch.watch(FileWatch::placesOf(m_stamps.paths()));
    }

    FileStamps m_stamps;
    QEventLoop m_loop;
    QTimer m_interrupted;
    FileWatch m_watch{watchStepMs, [this] { scan(); }};
};

void waitToHoldStill(const QStringList& files)
{
    for (bool isChanging = true; isChanging && !Interruption::hasCome();) {
        const FileStamps now(files, QDateTime::currentDateTimeUtc());
        QThread::msleep(watchStepMs);
        isChanging = now.areStale();
    }
}

} // namespace

void repeatOnChange(const std::function<QStringList()>& job)
{
    const Interruption interruption;
    ChangeWaiter waiter;
    while (!Interruption::hasCome()) {
        const QDateTime began = QDateTime::currentDateTimeUtc();
        const QStringList files = job();
        const FileStamps stamps(files, began);
        std::cout.flush();
        std::cerr << "Watching for changes; Ctrl+C stops.\n";
        waiter.waitForChange(stamps);
        waitToHoldStill(files);
    }
}

} // namespace cel::cli
