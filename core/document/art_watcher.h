#pragma once

#include "document/document.h"

#include <QFutureWatcher>

namespace cel {

/// Reloads a document's sources when their files change or new strips appear, on another thread.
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
    /// The project's folders of strips, and the images in them that are new.
    struct Folders {
        QStringList paths;
        FileStamps stamps;
    };
    struct Sighting {
        std::optional<Art> art; ///< None if there is nothing to follow.
        Folders folders;
    };

    void poll();
    void deliver();

    Document& m_document;
    std::function<bool()> m_isBusy;
    QTimer m_timer;
    QList<Source> m_polledSources;
    Progress m_progress;
    Folders m_folders;
    QFutureWatcher<Sighting> m_job;
};

} // namespace cel
