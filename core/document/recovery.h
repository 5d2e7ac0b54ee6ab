// Copies of unsaved work, which outlive a crash. Each is an ordinary project file whose first line, a
// comment, says which project it stands for. The editor that is using one holds a lock on it.
#pragma once

#include "document/document.h"

#include <QDateTime>

class QLockFile;

namespace cel {

/// One copy, locked for as long as this or a copy of this lives.
class Recovery {
public:
    /// A place in `folder` for a new one. Nothing is written yet.
    static Recovery fresh(const QString& folder);
    /// Those that no running editor is using, newest first. Any that holds only what was saved is removed.
    static QList<Recovery> abandonedIn(const QString& folder);

    /// `digest` is that of the project's file when it was opened or last saved. An untitled one has no path.
    bool write(const Project& project, const QString& projectPath, const QByteArray& digest,
               Diagnostics& diagnostics) const;
    /// As the project that it stands for, with unsaved changes.
    std::optional<LoadedProject> read(Diagnostics& diagnostics, Progress& progress) const;
    void remove() const;

    /// Empty for an untitled project.
    [[nodiscard]] QString projectPath() const;
    [[nodiscard]] QDateTime time() const;
    /// Whether the project's file has been written since the version that this work began from.
    [[nodiscard]] bool isOvertaken() const;

private:
    explicit Recovery(const QString& file);
    [[nodiscard]] bool isSaved() const;
    [[nodiscard]] QByteArray baseDigest() const;

    QString m_file;
    std::shared_ptr<QLockFile> m_lock;
};

} // namespace cel
