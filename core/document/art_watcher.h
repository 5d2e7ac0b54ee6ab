#pragma once

#include "document/document.h"

#include <QFutureWatcher>

namespace cel {

/// Reloads a document's sources when their files change, on another thread.
///
/// It polls, since notifications miss files that are replaced, files that do not exist yet, and network
/// drives, and their number is limited.
class ArtWatcher : public QObject {
    Q_OBJECT

public:
    /// New art waits while `isBusy` says so, as during a drag.
    ArtWatcher(Document& document, std::function<bool()> isBusy);
    ~ArtWatcher() override;
    Q_DISABLE_COPY_MOVE(ArtWatcher)

private:
    void poll();
    void deliver();

    Document& m_document;
    std::function<bool()> m_isBusy;
    QTimer m_timer;
    QList<Source> m_polledSources;
    Progress m_progress;
    QFutureWatcher<std::optional<Art>> m_job;
};

} // namespace cel
