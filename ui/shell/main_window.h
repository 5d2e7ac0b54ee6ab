#pragma once

#include "audio/sound_player.h"
#include "shell/focus_rules.h"
#include "shell/project_files.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace cel::ui {

class ProjectPanel;
class Workspace;

/// Arranges the panels and workspaces round one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Opens the project among `paths`, if there is one, and imports the rest.
    void openOrImport(const QStringList& paths) { m_files.openOrImport(paths); }
    [[nodiscard]] Editor& editor() { return m_editor; }

protected:
    void focusInEvent(QFocusEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addEditCommands();
    void addViewCommands();
    void addWorkspaces();
    void addToolBar();
    QDockWidget* addDock(const Command& toggle, Qt::DockWidgetArea area, QWidget* content);
    void showWorkspace();
    void showInspector();
    void showTitle();
    [[nodiscard]] Workspace& workspace() const;

    Document m_document;
    SoundPlayer m_sound;
    Commands m_commands{*menuBar()};
    Editor m_editor{m_document, m_commands, m_sound};
    ProjectFiles m_files{m_editor, *this};
    FocusRules m_focusRules;
    ProjectPanel* m_projectPanel = nullptr;
    QStackedWidget* m_workspaces = new QStackedWidget;
    QStackedWidget* m_inspectors = new QStackedWidget;
    QList<QAction*> m_workspaceActions;
};

} // namespace cel::ui
