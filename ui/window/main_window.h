#pragma once

#include "audio/sound_player.h"
#include "widgets/drag_escape.h"
#include "widgets/tab_focus.h"
#include "window/file_commands.h"
#include "window/focus_rules.h"
#include "window/window_layout.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace cel::ui {

class ProjectPanel;
class WelcomeView;
class Workspace;

/// Arranges the panels and workspaces round one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Document& document, Autosave& autosave);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Offers work that a crash left, and opens `paths` or else the last project.
    void start(const QStringList& paths) { m_files.start(paths); }
    /// Opens the project among `paths`, if there is one, and imports the rest.
    void openOrImport(const QStringList& paths) { m_files.openOrImport(paths); }
    [[nodiscard]] Editor& editor() { return m_editor; }
    void rememberLayout() const { m_layout->remember(); }

signals:
    /// The user has chosen another theme or language, which takes a new window.
    void appearanceChanged();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addEditCommands();
    void addViewCommands();
    void addAppearanceCommands();
    void addHelpCommands();
    void addWorkspaces();
    void addToolBar();
    QDockWidget* addDock(const Command& toggle, Qt::DockWidgetArea area, QWidget* content);
    void showWorkspace();
    void showPages();
    void showTitle();
    [[nodiscard]] Workspace& workspace() const;

    Document& m_document;
    SoundPlayer m_sound;
    Commands m_commands{*menuBar()};
    Editor m_editor{m_document, m_commands, m_sound};
    ProjectFiles m_files;
    FocusRules m_focusRules;
    DragEscape m_dragEscape;
    TabFocus m_tabFocus;
    ProjectPanel* m_projectPanel = nullptr;
    WelcomeView* m_welcome = nullptr;
    QStackedWidget* m_centre = new QStackedWidget;
    QStackedWidget* m_workspaces = new QStackedWidget;
    QStackedWidget* m_inspectors = new QStackedWidget;
    QList<QAction*> m_workspaceActions;
    std::optional<WindowLayout> m_layout;
};

} // namespace cel::ui
