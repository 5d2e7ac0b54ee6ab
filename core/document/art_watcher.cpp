#include "document/art_watcher.h"

#include "base/background.h"
#include "import/new_strips.h"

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
    m_job.setFuture(runInBackground([this, project = m_document.project(), art = m_document.art(),
                                     images = m_document.images(), last = m_folders] {
        Sighting now{art.refreshed(*images, m_progress), {{}, last.stamps}};
        for (const SourceFolder& folder : project.folders)
            now.folders.paths.append(folder.path);
        if (now.folders.paths != last.paths || last.stamps.areStale()) {
            const QDateTime began = QDateTime::currentDateTimeUtc();
            now.folders.stamps = FileStamps(pathsForNewStrips(project), began);
            const QHash<QString, FileStatus> found = now.folders.stamps.files();
            if (!now.art && !found.isEmpty() && found != last.stamps.files())
                now.art = art;
        }
        return now;
    }));
}

// Art that cannot be used now is dropped; its files are still stale, so the next poll reads them again.
void ArtWatcher::deliver()
{
    const Sighting now = m_job.result();
    if (!m_isBusy() && m_polledSources == m_document.project().sources) {
        m_folders = now.folders;
        if (now.art)
            m_document.takeArt(*now.art);
    }
    m_timer.start();
}

} // namespace cel
