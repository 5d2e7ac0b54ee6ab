#include "image/image_cache.h"

namespace cel {

QImage ImageCache::load(const QString& path, Diagnostics& diagnostics)
{
    Entry entry{FileStatus::of(path), {}};
    {
        const QMutexLocker lock(&m_mutex);
        const Entry known = m_entries.value(path);
        if (!known.image.isNull() && known.status == entry.status)
            return known.image;
    }
    entry.image = decodeImageFile(path, diagnostics);
    const QMutexLocker lock(&m_mutex);
    m_entries.insert(path, entry);
    return entry.image;
}

} // namespace cel
