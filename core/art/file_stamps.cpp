#include "art/file_stamps.h"

#include "imaging/parallel.h"

#include <QFileInfo>

namespace cel {

FileStamps::FileStamps(const QStringList& paths, const QDateTime& readingBegan)
    : m_stamps(mappedInParallel(paths, stampOf))
{
    // File times are coarser than the clock. A time in the future is another machine's clock, not a change.
    const QDateTime earliest = readingBegan.addMSecs(-20);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const Stamp& stamp : std::as_const(m_stamps))
        m_changedWhileRead |= stamp.size >= 0 && stamp.changed >= earliest && stamp.changed <= now;
}

FileStamps::Stamp FileStamps::stampOf(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return {path};
    return {path, info.size(), std::max(info.lastModified(), info.metadataChangeTime()).toUTC()};
}

bool FileStamps::areStale() const
{
    return m_changedWhileRead || std::any_of(m_stamps.begin(), m_stamps.end(),
                                             [](const Stamp& stamp) { return stamp != stampOf(stamp.path); });
}

bool FileStamps::allExisted() const
{
    return std::all_of(m_stamps.begin(), m_stamps.end(), [](const Stamp& stamp) { return stamp.size >= 0; });
}

} // namespace cel
