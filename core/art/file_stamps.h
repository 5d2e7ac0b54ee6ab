#pragma once

#include "base/file_status.h"

#include <QDateTime>
#include <QHash>
#include <QStringList>

namespace cel {

/// How some files and folders stood when they were read, to tell later whether they have changed.
class FileStamps {
public:
    FileStamps() = default;
    /// A file that has changed since `readingBegan` may have been read before that, so it counts as stale.
    FileStamps(const QStringList& paths, const QDateTime& readingBegan);

    [[nodiscard]] bool areStale() const;
    [[nodiscard]] bool allExisted() const;
    /// By path, less the folders and what was missing.
    [[nodiscard]] QHash<QString, FileStatus> files() const;

private:
    QStringList m_paths;
    QList<FileStatus> m_statuses;
    bool m_changedWhileRead = false;
};

} // namespace cel
