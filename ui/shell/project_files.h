#pragma once

#include "document/art_watcher.h"
#include "shell/editor.h"

namespace cel::ui {

/// The File menu: everything that takes a project or its art to or from the disk.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Editor& editor, QWidget& window);

    /// Opens the project among `paths`, if there is one, and imports the rest.
    void openOrImport(const QStringList& paths);
    /// Asks about unsaved changes. False if the user would rather stay.
    bool mayDiscard();
    /// `hero` for hero.celw.
    [[nodiscard]] QString projectName() const;

private:
    void addCommands();
    bool open(const QString& path);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void import(const QStringList& paths);
    /// Does not wait for the watcher. False if it was cancelled.
    bool catchUpWithArt();
    void tellOfArt(const QList<ArtChange>& changes);
    void exportAll();
    void exportOnSave();
    void exportTargets(const QList<ExportTarget>& targets, const QString& failure);

    Editor& m_editor;
    Document& m_document;
    QWidget* m_window;
    ArtWatcher m_watcher;
};

} // namespace cel::ui
