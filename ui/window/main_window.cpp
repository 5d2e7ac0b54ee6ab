#include "window/main_window.h"

#include "animate/animate_workspace.h"
#include "base/text.h"
#include "cast/cast_workspace.h"
#include "context/command_palette.h"
#include "context/dialogs.h"
#include "context/preferences.h"
#include "context/wording.h"
#include "export/export_workspace.h"
#include "project/project_panel.h"
#include "simulate/simulate_workspace.h"
#include "slice/slice_workspace.h"
#include "theme/icons.h"
#include "widgets/panels.h"
#include "window/languages.h"
#include "window/problems_panel.h"
#include "window/resume_work.h"
#include "window/shortcuts_dialog.h"
#include "window/status_bar.h"
#include "window/welcome_view.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QToolBar>

namespace cel::ui {
namespace {

using Menu = Commands::Menu;

QStringList localFilesOf(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Document& document, Autosave& autosave)
    : m_document(document), m_files(m_editor, autosave, *this)
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addEditCommands();
    addViewCommands();
    addHelpCommands();
    addWorkspaces();
    addToolBar();

    m_projectPanel = new ProjectPanel(m_editor);
    m_inspectors->setMinimumWidth(metrics::inspectorWidth);
    addDock({"view.project", tr("Project")}, Qt::LeftDockWidgetArea, m_projectPanel);
    addDock({"view.inspector", tr("Inspector")}, Qt::RightDockWidgetArea, m_inspectors);
    addDock({"view.problems", tr("Problems"), {}, {QKeySequence("F8")}}, Qt::BottomDockWidgetArea,
            new ProblemsPanel(m_editor))
        ->hide();
    addAppearanceCommands();

    auto* status = new StatusBar(m_editor);
    setStatusBar(status);
    status->watch(*this);
    auto* toast = new Toast(*this);
    connect(&m_editor, &Editor::told, toast, [toast, bar = m_files.offerBar()](const QString& message) {
        toast->say(message, bar->isHidden() ? 0 : bar->sizeHint().height());
    });
    connect(&m_sound, &SoundPlayer::failed, &m_editor, &Editor::told);

    QLabel* title = label({}, "muted");
    title->setContentsMargins(0, 5, metrics::gap, 0);
    menuBar()->setCornerWidget(title);
    connect(&m_document, &Document::fileStateChanged, this, [this] {
        showTitle();
        showPages();
        m_commands.refresh();
    });
    resumeWorkOnOpening(m_editor, m_workspaces->count());
    connect(&m_editor, &Editor::workspaceChanged, this, &MainWindow::showWorkspace);
    m_editor.follow(this, Topic::Anything, [this] {
        m_commands.refresh();
        showPages();
    });
    showTitle();
    showWorkspace();
    m_layout.emplace(*this);
}

// The panels refer to the members, so they must go first.
MainWindow::~MainWindow()
{
    m_editor.blockSignals(true);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

void MainWindow::addEditCommands()
{
    QUndoStack& history = m_document.undoStack();
    QAction* undo = m_commands.add(Menu::Edit, {"edit.undo", tr("&Undo"), {}, {QKeySequence::Undo}},
                                   [&history] { history.undo(); });
    QAction* redo = m_commands.add(
        Menu::Edit, {"edit.redo", tr("&Redo"), {}, {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}},
        [&history] { history.redo(); });
    undo->setIcon(icon("undo", colors::text));
    redo->setIcon(icon("redo", colors::text));
    const auto showHistory = [&history, undo, redo] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        Commands::rename(*undo, tr("&Undo %1").arg(menuText(history.undoText())).trimmed());
        Commands::rename(*redo, tr("&Redo %1").arg(menuText(history.redoText())).trimmed());
    };
    connect(&history, &QUndoStack::indexChanged, this, showHistory);
    showHistory();
    m_commands.addSeparator(Menu::Edit);

    const auto showsSomething = [this] {
        return m_editor.workspace() != WorkspaceKind::Export && !workspace().isEmpty();
    };
    m_commands.add(
        Menu::Edit, {"edit.selectAll", tr("Select &All"), {}, {QKeySequence::SelectAll}},
        [this] {
            if (!m_projectPanel->selectAllListed())
                workspace().selectAll();
        },
        showsSomething);
    m_commands.add(
        Menu::Edit, {"edit.delete", tr("&Delete"), "trash", {QKeySequence::Delete, Qt::Key_Backspace}},
        [this] {
            if (m_projectPanel->listHasFocus())
                m_projectPanel->deleteCurrent();
            else
                workspace().deleteSelection();
        },
        showsSomething);
    m_commands.addSeparator(Menu::Edit);
    m_commands.add(
        Menu::Edit, {"edit.rename", tr("Re&name"), {}, {QKeySequence("F2")}},
        [this] { m_projectPanel->renameCurrent(); },
        [this, showsSomething] { return m_editor.workspace() != WorkspaceKind::Slice && showsSomething(); });
    m_commands.add(
        Menu::Edit, {"edit.deleteItem", tr("Remove &from Project")},
        [this] { m_projectPanel->deleteCurrent(); }, showsSomething);
}

void MainWindow::addViewCommands()
{
    auto* group = new QActionGroup(this);
    const QList<Command> tabs{
        {"view.slice", tr("Slice"), "slice", {QKeySequence("Ctrl+1")}},
        {"view.animate", tr("Animate"), "animate", {QKeySequence("Ctrl+2")}},
        {"view.simulate", tr("Simulate"), "machine", {QKeySequence("Ctrl+3")}},
        {"view.export", tr("Export"), "atlas", {QKeySequence("Ctrl+4"), QKeySequence("Ctrl+Shift+E")}},
        {"view.cast", tr("Cast"), "cast", {QKeySequence("Ctrl+5")}}};
    for (const Command& tab : tabs) {
        const auto kind = static_cast<WorkspaceKind>(m_workspaceActions.size());
        QAction* action = m_commands.add(Menu::View, tab, [this, kind] { m_editor.setWorkspace(kind); });
        action->setCheckable(true);
        m_workspaceActions.append(group->addAction(action));
    }
    m_commands.addSeparator(Menu::View);
    m_commands.add(Menu::View,
                   {"view.zoomIn", tr("Zoom &In"), "plus", {QKeySequence::ZoomIn, QKeySequence("Ctrl+=")}},
                   [this] { workspace().zoom(1); });
    m_commands.add(Menu::View, {"view.zoomOut", tr("Zoom &Out"), "minus", {QKeySequence::ZoomOut}},
                   [this] { workspace().zoom(-1); });
    m_commands.add(Menu::View, {"view.fit", tr("&Fit to View"), "fit", {QKeySequence("F")}},
                   [this] { workspace().fit(); });
    m_commands.addSeparator(Menu::View);
    QAction* mute =
        m_commands.add(Menu::View, {"view.mute", tr("&Mute Sounds"), "sound", {QKeySequence("M")}}, [] {});
    mute->setCheckable(true);
    connect(mute, &QAction::toggled, this, [this, mute](bool muted) {
        m_sound.setMuted(muted);
        mute->setIcon(icon(muted ? "mute" : "sound"));
    });
    m_commands.addSeparator(Menu::View);
}

void MainWindow::addAppearanceCommands()
{
    const auto addResizing = [this](const Command& command, int pixels) {
        m_commands.add(Menu::View, command, [this, pixels] {
            if (!m_layout->growFocusedPanel(pixels))
                emit m_editor.told(tr("First go to the panel with Tab."));
        });
    };
    constexpr int step = 32;
    addResizing({"view.growPanel", tr("Enlarge Panel"), {}, {QKeySequence("Ctrl+]")}}, step);
    addResizing({"view.shrinkPanel", tr("Shrink Panel"), {}, {QKeySequence("Ctrl+[")}}, -step);
    m_commands.add(Menu::View, {"view.resetLayout", tr("&Reset Layout")}, [this] { m_layout->reset(); });
    m_commands.addSeparator(Menu::View);
    QActionGroup* group = nullptr;
    const auto beginChoices = [&](Menu menu, const QString& title) {
        m_commands.addSubmenu(Menu::View, menu, title);
        group = new QActionGroup(this);
    };
    const auto addChoice = [&](Menu menu, const Command& command, bool isOn,
                               const std::function<void()>& choose) {
        QAction* action = group->addAction(m_commands.add(menu, command, [this, choose] {
            choose();
            emit appearanceChanged();
        }));
        action->setCheckable(true);
        action->setChecked(isOn);
    };

    beginChoices(Menu::Theme, tr("&Theme"));
    for (const auto& [theme, command] : {std::pair(Theme::Dark, Command{"theme.dark", tr("&Dark")}),
                                         std::pair(Theme::Light, Command{"theme.light", tr("&Light")})})
        addChoice(Menu::Theme, command, preferences::theme() == theme,
                  std::bind_front(preferences::setTheme, theme));

    beginChoices(Menu::Language, tr("&Language"));
    for (const Language& language : QList{Language{{}, tr("Same as the &System")}} + languages()) {
        addChoice(Menu::Language,
                  {"language." + (language.code.isEmpty() ? "system" : language.code), language.name},
                  preferences::language() == language.code,
                  std::bind_front(preferences::setLanguage, language.code));
    }
}

void MainWindow::addHelpCommands()
{
    auto* palette = new CommandPalette(m_editor, this);
    m_commands.add(Menu::Help,
                   {"help.palette",
                    tr("&Command Palette…"),
                    "search",
                    {QKeySequence("Ctrl+Shift+P"), QKeySequence("Ctrl+P")}},
                   [palette] { palette->open(); });
    m_commands.add(Menu::Help, {"help.shortcuts", tr("&Keyboard Shortcuts…"), {}, {QKeySequence("F1")}},
                   [this] { ShortcutsDialog(m_commands, this).exec(); });
    m_commands.addSeparator(Menu::Help);
    m_commands.add(Menu::Help, {"help.about", tr("&About Celwright")}, [this] {
        QMessageBox::about(
            this, tr("About Celwright"),
            fill(tr("Celwright %1\n\nSprite animation for games: what you preview is what the game plays.\n"
                    "Free software under the MIT licence, made with Qt.\n"
                    "The Chinese and Japanese texts are model-translated."),
                 QCoreApplication::applicationVersion()));
    });
}

void MainWindow::addWorkspaces()
{
    const std::array<Workspace*, 5> workspaces{new SliceWorkspace(m_editor), new AnimateWorkspace(m_editor),
                                               new SimulateWorkspace(m_editor), new ExportWorkspace(m_editor),
                                               new CastWorkspace(m_editor)};
    for (Workspace* each : workspaces) {
        m_workspaces->addWidget(each);
        m_inspectors->addWidget(each->inspector());
    }
    QLabel* nothing = hintLabel(tr("The settings of a source, a clip or a machine will show here."));
    nothing->setAlignment(Qt::AlignTop);
    nothing->setMargin(metrics::padding);
    m_inspectors->addWidget(nothing);

    m_welcome = new WelcomeView(m_editor);
    connect(m_welcome, &WelcomeView::projectChosen, this,
            [this](const QString& path) { openOrImport({path}); });
    m_centre->addWidget(m_workspaces);
    m_centre->addWidget(m_welcome);
    auto* centre = new QWidget;
    QVBoxLayout* column = tightColumn(centre);
    column->addWidget(m_files.offerBar());
    column->addWidget(m_centre, 1);
    setCentralWidget(centre);
}

void MainWindow::addToolBar()
{
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(8, 5, 8, 5);
    grid->addWidget(
        row({iconButton(m_commands.action("edit.undo")), iconButton(m_commands.action("edit.redo")),
             iconButton(m_commands.action("help.palette"))}),
        0, 0, Qt::AlignLeft);
    grid->addWidget(segments(m_workspaceActions, "tab"), 0, 1);
    grid->addWidget(textButton(m_commands.action("file.export"), "primary"), 0, 2, Qt::AlignRight);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    QToolBar* bar = QMainWindow::addToolBar(tr("Workspaces"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->addWidget(content);
}

QDockWidget* MainWindow::addDock(const Command& toggle, Qt::DockWidgetArea area, QWidget* content)
{
    auto* dock = new QDockWidget(toggle.text, this);
    dock->setObjectName(toggle.id + ".dock");
    dock->setWidget(content);
    auto* bar = new HeaderBar(toggle.text);
    QToolButton* floatButton = iconButton(toggle.id + ".float", "float", tr("Float or dock this panel"));
    QToolButton* closeButton = iconButton(toggle.id + ".close", "close", tr("Close this panel"));
    bar->addRight(floatButton);
    bar->addRight(closeButton);
    dock->setTitleBarWidget(bar);
    addDockWidget(area, dock);
    connect(floatButton, &QToolButton::clicked, dock, [dock] { dock->setFloating(!dock->isFloating()); });
    connect(closeButton, &QToolButton::clicked, dock, &QWidget::close);

    QAction* action = m_commands.add(Menu::View, toggle, [dock] { dock->setVisible(dock->isHidden()); });
    action->setCheckable(true);
    connect(dock, &QDockWidget::visibilityChanged, action,
            [action, dock] { action->setChecked(!dock->isHidden()); });
    return dock;
}

void MainWindow::showWorkspace()
{
    const int index = static_cast<int>(m_editor.workspace());
    const bool isBrowsing = m_projectPanel->listHasFocus();
    m_workspaces->setCurrentIndex(index);
    showPages();
    m_workspaceActions.at(index)->setChecked(true);
    m_commands.refresh();
    if (!isBrowsing)
        setFocus();
}

void MainWindow::showPages()
{
    const bool isBlank = m_editor.workspace() == WorkspaceKind::Slice && m_document.path().isEmpty() &&
                         m_document.project() == Project();
    m_centre->setCurrentIndex(isBlank ? 1 : 0);
    m_inspectors->setCurrentIndex(workspace().isEmpty() ? m_workspaces->count()
                                                        : m_workspaces->currentIndex());
}

void MainWindow::showTitle()
{
    const QString pattern = tr("%1%2 — Celwright");
    const QString name = projectName(m_document.path());
    // Qt shows a doubled placeholder as it is.
    setWindowTitle(fill(pattern, QString(name).replace("[*]", "[*][*]"), "[*]"));
    setWindowModified(m_document.isModified());
    auto* corner = qobject_cast<QLabel*>(menuBar()->cornerWidget());
    corner->setText(fill(pattern, name, m_document.isModified() ? " •" : ""));
    menuBar()->setCornerWidget(corner); // The bar measures it only then.
}

Workspace& MainWindow::workspace() const
{
    return *qobject_cast<Workspace*>(m_workspaces->currentWidget());
}

// Fields hand the keyboard to the window when they are done, and it passes it to the canvas.
void MainWindow::focusInEvent(QFocusEvent* /*event*/)
{
    if (workspace().keyboardTarget()->isVisible())
        workspace().keyboardTarget()->setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayQuit());
    rememberLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (localFilesOf(*event->mimeData()).isEmpty())
        return;
    event->acceptProposedAction();
    m_welcome->showDrag(true);
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_welcome->showDrag(false);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Sources are linked where they are, so the file manager must not take this for a move.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_welcome->showDrag(false);
    // Later, since the file manager waits for this to return.
    QTimer::singleShot(0, this, [this, paths = localFilesOf(*event->mimeData())] { openOrImport(paths); });
}

} // namespace cel::ui
