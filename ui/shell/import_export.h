#pragma once

#include "document/art_watcher.h"
#include "shell/editor.h"

namespace cel::ui {

/// The commands that bring art in and write exports out. It also keeps the art up to date.
class ImportExport : public QObject {
    Q_OBJECT

public:
    /// `saveUntitled` gives a project its file, or returns false.
    ImportExport(Editor& editor, QWidget& window, std::function<bool()> saveUntitled);

    void addCommands();
    void import(const QStringList& paths);
    void exportOnSave();

private:
    /// Does not wait for the watcher. False if it was cancelled.
    bool catchUpWithArt();
    void tellOfArt(const QList<ArtChange>& changes);
    void exportAll();
    void exportTargets(const QList<ExportTarget>& targets, const QString& failure);

    Editor& m_editor;
    Document& m_document;
    QWidget* m_window;
    std::function<bool()> m_saveUntitled;
    ArtWatcher m_watcher;
};

} // namespace cel::ui
