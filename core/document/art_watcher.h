#pragma once

#include "document/document.h"
#include "document/file_watch.h"

namespace cel {

/// Reloads a document's sources when their files change or new strips appear, on another thread.
class ArtWatcher : public QObject {
    Q_OBJECT

public:
    /// New art waits while `isBusy` says so, as during a drag.
    ArtWatcher(Document& document, std::function<bool()> isBusy);

private:
    /// The project's folders of strips, and the images in them that are new.
    struct Folders {
        QStringList paths;
        FileStamps stamps;
    };
    struct Scan {
        std::optional<Art> art; ///< None if there is nothing to follow.
        Folders folders;
        FileWatch::Places places;
    };

    void scan();
    void deliver(const std::optional<Scan>& found);

    Document& m_document;
    std::function<bool()> m_isBusy;
    QList<Source> m_scannedSources;
    QList<SourceFolder> m_scannedFolders;
    Folders m_folders;
    FileWatch m_watch;
    LatestJob<std::optional<Scan>> m_job;
};

} // namespace cel
