#pragma once

#include <QDateTime>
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

private:
    struct Stamp {
        QString path;
        qint64 size = -1; ///< -1 if it is missing.
        QDateTime changed{};
        bool operator==(const Stamp&) const = default;
    };
    static Stamp stampOf(const QString& path);

    QList<Stamp> m_stamps;
    bool m_changedWhileRead = false;
};

} // namespace cel
