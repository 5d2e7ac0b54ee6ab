#include "watch.h"

#include "art/file_stamps.h"
#include "interruption.h"

#include <QThread>

#include <iostream>

namespace cel::cli {
namespace {

/// It polls, as the editor does, and then waits for the files to hold still.
void waitForChange(const QStringList& files, const FileStamps& stamps)
{
    constexpr unsigned long pollMs = 150;
    while (!Interruption::hasCome() && !stamps.areStale())
        QThread::msleep(pollMs);
    for (bool isChanging = true; isChanging && !Interruption::hasCome();) {
        const FileStamps now(files, QDateTime::currentDateTimeUtc());
        QThread::msleep(pollMs);
        isChanging = now.areStale();
    }
}

} // namespace

void repeatOnChange(const std::function<QStringList()>& job)
{
    const Interruption interruption;
    while (!Interruption::hasCome()) {
        const QDateTime began = QDateTime::currentDateTimeUtc();
        const QStringList files = job();
        const FileStamps stamps(files, began);
        std::cout.flush();
        std::cerr << "Watching for changes; Ctrl+C stops.\n";
        waitForChange(files, stamps);
    }
}

} // namespace cel::cli
