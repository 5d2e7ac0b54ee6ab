#pragma once

#include "base/file_status.h"

#include <QFileSystemWatcher>
#include <QHash>
#include <QSet>
#include <QTimer>

#include <functional>

namespace cel {

/// Says when some files are worth scanning for changes: after the system's notices, and when a window gains
/// the focus, since network drives send none. Only the scan can tell what has changed, if anything.
class FileWatch {
public:
    /// Files and folders that exist, and how they stood.
    using Places = QHash<QString, FileStatus>;

    /// `scan` is called `delayMs` after the first notice, however many follow. It should lead to watch().
    FileWatch(int delayMs, const std::function<void()>& scan);

    /// What must be watched to hear of `paths`: themselves, for writes in place; the folders above them, for
    /// what comes and goes; and the same for the targets of links. It asks the disk, from any thread.
    static Places placesOf(const QStringList& paths);

    /// Replaces what is watched. Another scan follows if a change could have been missed meanwhile, and so
    /// scans go on for as long as there is more than the system can watch.
    void watch(const Places& places);
    void scanSoon();

private:
    QTimer m_timer;
    QFileSystemWatcher m_watcher;
    Places m_places;
    QSet<QString> m_refused;
};

} // namespace cel
