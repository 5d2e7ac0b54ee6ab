#pragma once

#include "context/editor.h"
#include "document/autosave.h"
#include "document/project_watcher.h"

namespace cel::ui {

/// Deals with what happens to a project's files behind the user's back: another program's changes, and the
/// unsaved work that a crash left.
class DiskGuard : public QObject {
    Q_OBJECT

public:
    DiskGuard(Editor& editor, Autosave& autosave, QWidget& window);

    /// Asks about each piece of abandoned work in turn. True if one now is the open project.
    bool offerRecovery();
    [[nodiscard]] bool hasRecoveries() const;
    /// Takes the file as it now is, as an undo step.
    void reload();

private:
    void meetChange(const QByteArray& digest);
    bool recover(const Recovery& recovery);
    void reportTrouble(const QString& headline, const Diagnostics& cause);

    Editor& m_editor;
    Document& m_document;
    Autosave& m_autosave;
    QWidget* m_window;
    ProjectWatcher m_watcher;
};

} // namespace cel::ui
