#include "art/file_stamps.h"

#include <QFileInfo>

namespace cel {

FileStamps::FileStamps(const QStringList& paths, const QDateTime& readingBegan)
{
    // File times are coarser than the clock. A time in the future is another machine's clock, not a change.
    const QDateTime earliest = readingBegan.addMSecs(-20);
    for (const QString& path : paths) {
        const Stamp& stamp = m_stamps.emplace_back(stampOf(path));
        m_changedWhileRead |=
            stamp.size >= 0 && stamp.changed >= earliest && stamp.changed <= QDateTime::currentDateTimeUtc();
    }
}

FileStamps::Stamp FileStamps::stampOf(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return {path};
    return {path, info.size(), std::max(info.lastModified(), info.metadataChangeTime())};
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
