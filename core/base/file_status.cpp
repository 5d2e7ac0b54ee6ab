#include "base/file_status.h"

#include <QDateTime>
#include <QFileInfo>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

namespace cel {
namespace {

constexpr qint64 nsPerMs = 1'000'000;

FileStatus::Kind kindOf(bool isFile, bool isFolder)
{
    if (isFile)
        return FileStatus::Kind::File;
    return isFolder ? FileStatus::Kind::Folder : FileStatus::Kind::Special;
}

} // namespace

// Qt gives times in whole milliseconds, which would hide the second of two quick writes.
FileStatus FileStatus::of(const QString& path)
{
#ifdef Q_OS_LINUX
    struct stat status {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    return {kindOf(S_ISREG(status.st_mode), S_ISDIR(status.st_mode)), status.st_size,
            status.st_ctim.tv_sec * 1000 * nsPerMs + status.st_ctim.tv_nsec};
#else
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    return {kindOf(info.isFile(), info.isDir()), info.size(),
            std::max(info.lastModified(), info.metadataChangeTime()).toMSecsSinceEpoch() * nsPerMs};
#endif
}

bool FileStatus::mayHaveChangedSince(qint64 msSinceEpoch) const
{
    constexpr qint64 coarsestTickMs = 20;
    const qint64 changedMs = changedNs / nsPerMs;
    return changedMs >= msSinceEpoch - coarsestTickMs && changedMs <= QDateTime::currentMSecsSinceEpoch();
}

} // namespace cel
