#include "document/project_watcher.h"

#include "base/background.h"
#include "celw/project_file.h"

namespace cel {

ProjectWatcher::ProjectWatcher(Document& document, std::function<bool()> isBusy)
    : m_document(document), m_isBusy(std::move(isBusy))
{
    constexpr int pollMs = 200;
    m_timer.setSingleShot(true);
    m_timer.start(pollMs);
    connect(&m_timer, &QTimer::timeout, this, &ProjectWatcher::poll);
    connect(&m_job, &QFutureWatcherBase::finished, this, &ProjectWatcher::deliver);
    connect(&document, &Document::fileStateChanged, this, [this] {
        // The very same bytes may have been saved or opened again, which the digest does not tell.
        if (!m_document.isModified())
            m_path.clear();
    });
}

bool ProjectWatcher::followsDocument() const
{
    return m_path == m_document.path() && m_ownDigest == m_document.digest();
}

void ProjectWatcher::poll()
{
    if (!followsDocument()) {
        m_path = m_document.path();
        m_toldDigest = m_ownDigest = m_document.digest();
        m_last.reset();
    }
    if (m_path.isEmpty() || m_isBusy()) {
        m_timer.start();
        return;
    }
    // On another thread, since a network drive that has gone may take long to say so.
    m_job.setFuture(runInBackground([path = m_path, last = m_last]() -> std::optional<Sighting> {
        if (last && !last->stamps.areStale())
            return *last;
        const QDateTime began = QDateTime::currentDateTimeUtc();
        const QByteArray digest = digestOfFile(path);
        return Sighting{FileStamps({path}, began), digest};
    }));
}

void ProjectWatcher::deliver()
{
    const std::optional<Sighting> now = m_job.result();
    // A checkout removes a file before it writes the new one, and other programs write in place.
    const bool holdsStill = now && m_last && m_last->digest == now->digest;
    m_last = now;
    if (followsDocument() && holdsStill && now->digest != m_toldDigest && !m_isBusy()) {
        m_toldDigest = now->digest;
        emit changed(now->digest);
    }
    m_timer.start();
}

} // namespace cel
