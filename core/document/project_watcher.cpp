#include "document/project_watcher.h"

#include "celw/project_file.h"

namespace cel {
namespace {

constexpr int projectScanDelayMs = 200;

} // namespace

ProjectWatcher::ProjectWatcher(Document& document, std::function<bool()> isBusy)
    : m_document(document), m_isBusy(std::move(isBusy)), m_watch(projectScanDelayMs, [this] { scan(); }),
      m_job(this, [this](const std::optional<Scan>& now) { deliver(now); })
{
    connect(&document, &Document::fileStateChanged, this, [this] {
        // The very same bytes may have been saved or opened again, which the digest does not tell.
        if (!m_document.isModified())
            m_path.clear();
        m_watch.scanSoon();
    });
}

bool ProjectWatcher::followsDocument() const
{
    return m_path == m_document.path() && m_ownDigest == m_document.digest();
}

void ProjectWatcher::scan()
{
    if (m_isBusy() || m_job.isPending()) {
        m_watch.scanSoon();
        return;
    }
    if (!followsDocument()) {
        m_path = m_document.path();
        m_toldDigest = m_ownDigest = m_document.digest();
        m_last.reset();
    }
    if (m_path.isEmpty()) {
        m_watch.watch({});
        return;
    }
    // On another thread, since a network drive that has gone may take long to say so.
    m_job.start([path = m_path, last = m_last](Progress&) {
        Scan now = last.value_or(Scan());
        if (!last || last->stamps.areStale()) {
            const QDateTime began = QDateTime::currentDateTimeUtc();
            now.digest = digestOfFile(path);
            now.stamps = FileStamps({path}, began);
        }
        now.places = FileWatch::placesOf({path});
        return now;
    });
}

void ProjectWatcher::deliver(const std::optional<Scan>& now)
{
    // A checkout removes a file before it writes the new one, and other programs write in place.
    const bool holdsStill = now && m_last && m_last->digest == now->digest;
    m_last = now;
    if (now)
        m_watch.watch(now->places);
    if (!followsDocument() || !holdsStill || m_isBusy())
        m_watch.scanSoon();
    else if (std::exchange(m_toldDigest, now->digest) != now->digest)
        emit changed(now->digest);
}

} // namespace cel
