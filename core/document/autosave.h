#pragma once

#include "document/recovery.h"

#include <QElapsedTimer>

namespace cel {

/// Keeps a Recovery of a document for as long as it is modified, writing on another thread. The copy stays
/// when this is destroyed, unless discard() was called.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, const QString& folder);
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    [[nodiscard]] const QString& folder() const { return m_folder; }
    /// The user has let the changes go.
    void discard();
    /// Goes on with a copy that the document has just adopted, so that at no moment is there none.
    void resume(const Recovery& recovery);

signals:
    /// Once, until it has worked again. It keeps trying.
    void failed(const cel::Diagnostics& diagnostics);

private:
    void schedule();
    void write();
    void finish(const Diagnostics& diagnostics);

    Document& m_document;
    QString m_folder;
    Recovery m_copy;
    QTimer m_timer;
    QElapsedTimer m_writeTime;
    LatestJob<Diagnostics> m_job;
    bool m_isBehind = false;
    bool m_isFailing = false;
};

} // namespace cel
