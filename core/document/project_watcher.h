#pragma once

#include "document/document.h"

#include <QFutureWatcher>

namespace cel {

/// Notices when another program changes or removes a document's own file. It polls, as ArtWatcher does.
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
    struct Sighting {
        FileStamps stamps;
        QByteArray digest;
    };

    void poll();
    void deliver();
    [[nodiscard]] bool followsDocument() const;

    Document& m_document;
    std::function<bool()> m_isBusy;
    QTimer m_timer;
    QFutureWatcher<std::optional<Sighting>> m_job;
    QString m_path;
    QByteArray m_ownDigest;
    QByteArray m_toldDigest;
    std::optional<Sighting> m_last;
};

} // namespace cel
