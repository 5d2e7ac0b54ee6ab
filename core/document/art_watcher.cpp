#include "document/art_watcher.h"

#include "base/background.h"

namespace cel {

ArtWatcher::ArtWatcher(Document& document, std::function<bool()> isBusy)
    : m_document(document), m_isBusy(std::move(isBusy))
{
    constexpr int pollMs = 250;
    m_timer.setSingleShot(true);
    m_timer.start(pollMs);
    connect(&m_timer, &QTimer::timeout, this, &ArtWatcher::poll);
    connect(&m_job, &QFutureWatcherBase::finished, this, &ArtWatcher::deliver);
}

ArtWatcher::~ArtWatcher()
{
    m_progress.cancel();
    m_job.waitForFinished();
}

void ArtWatcher::poll()
{
    if (m_isBusy()) {
        m_timer.start();
        return;
    }
    m_polledSources = m_document.project().sources;
    m_job.setFuture(runInBackground([this, art = m_document.art(), images = m_document.images()] {
        return art.refreshed(*images, m_progress);
    }));
}

// Art that cannot be used now is dropped; its files are still stale, so the next poll reads them again.
void ArtWatcher::deliver()
{
    const std::optional<Art> art = m_job.result();
    if (art && !m_isBusy() && m_polledSources == m_document.project().sources)
        m_document.takeArt(*art);
    m_timer.start();
}

} // namespace cel
