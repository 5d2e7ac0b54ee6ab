#pragma once

#include "base/file_status.h"
#include "image/image_file.h"

#include <QHash>
#include <QMutex>

namespace cel {

/// Decodes each image once, until its file changes. Any thread may use it.
class ImageCache {
public:
    /// In `pixelFormat`; null, with an error, if it cannot be read.
    QImage load(const QString& path, Diagnostics& diagnostics);

private:
    struct Entry {
        FileStatus status;
        QImage image;
    };

    QMutex m_mutex;
    QHash<QString, Entry> m_entries;
};

} // namespace cel
