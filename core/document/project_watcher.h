#pragma once

#include "document/document.h"
#include "document/file_watch.h"

namespace cel {

/// Notices when another program changes or removes a document's own file.
class ProjectWatcher : public QObject {
    Q_OBJECT

public:
    /// News waits while `isBusy` says so.
    ProjectWatcher(Document& document, std::function<bool()> isBusy);

signals:
    /// Once for each new state of the file, when it has held still. `digest` is empty if it cannot be read,
    /// and the document's own if it is back as it was.
    void changed(const QByteArray& digest);

private:
    struct Scan {
        FileStamps stamps;
        QByteArray digest;
        FileWatch::Places places;
    };

    void scan();
    void deliver(const std::optional<Scan>& now);
    [[nodiscard]] bool followsDocument() const;

    Document& m_document;
    std::function<bool()> m_isBusy;
    QString m_path;
    QByteArray m_ownDigest;
    QByteArray m_toldDigest;
    std::optional<Scan> m_last;
    FileWatch m_watch;
    LatestJob<std::optional<Scan>> m_job;
};

} // namespace cel
