#pragma once

#include "base/file_status.h"

#include <QDateTime>
#include <QHash>
#include <QStringList>

namespace cel {

/// The status of some files and folders when they were read, to tell later whether they have changed.
class FileStamps {
public:
    FileStamps() = default;
    /// A file that has changed since `readingBegan` may have been read before that, so it counts as stale.
    FileStamps(const QStringList& paths, const QDateTime& readingBegan);

    [[nodiscard]] const QStringList& paths() const { return m_paths; }
    /// Whether they need to be read again: they have changed, or may have while they were read.
    [[nodiscard]] bool areStale() const { return m_changedWhileRead || haveChanged(); }
    [[nodiscard]] bool haveChanged() const;
    [[nodiscard]] bool allExisted() const;
    /// Each file's status by its path, leaving out folders and missing files.
    [[nodiscard]] QHash<QString, FileStatus> files() const;

private:
    QStringList m_paths;
    QList<FileStatus> m_statuses;
    bool m_changedWhileRead = false;
};

} // namespace cel
