#pragma once

#include "base/diagnostic.h"

#include <QDateTime>
#include <QHash>
#include <QImage>
#include <QMutex>

namespace cel {

/// By its name alone. Hidden files, such as the `._` litter of macOS, do not count.
bool hasImageName(const QString& fileName);
/// Patterns such as `*.png`, for file dialogs.
QStringList imageNamePatterns();

/// Decodes each image once, until its file changes. Any thread may use it.
class ImageCache {
public:
    /// In `pixelFormat`; null, with an error, if it cannot be read.
    QImage load(const QString& path, Diagnostics& diagnostics);

private:
    struct Entry {
        QDateTime modified;
        qint64 fileSize = 0;
        QImage image;
    };

    QMutex m_mutex;
    QHash<QString, Entry> m_entries;
};

} // namespace cel
