#include "window/workbench.h"

#include "context/preferences.h"

#include <QApplication>
#include <QLocale>

namespace cel::ui {

Workbench::Workbench() : m_autosave(m_document, preferences::recoveryFolder())
{
    makeWindow();
}

Workbench::~Workbench()
{
    dropWindow(std::move(m_window));
}

void Workbench::makeWindow()
{
    std::optional<WorkspaceKind> workspace;
    bool isMuted = false;
    // With no window at all for a moment, the application would end.
    QApplication::setQuitOnLastWindowClosed(false);
    if (m_window) {
        workspace = m_window->editor().workspace();
        isMuted = m_window->editor().commands.action("view.mute")->isChecked();
        m_window->rememberLayout();
        m_document.cancelPreview();
        dropWindow(std::move(m_window));
    }
    const QString language =
        closestLanguage(QStringList{preferences::language()} + QLocale::system().uiLanguages());
    m_translation.emplace(language);
    applyTheme(preferences::theme(), language);

    m_window = std::make_unique<MainWindow>(m_document, m_autosave);
    if (workspace) {
        m_window->editor().setWorkspace(*workspace);
        m_window->editor().commands.action("view.mute")->setChecked(isMuted);
        m_document.checkAgain();
    }
    connect(m_window.get(), &MainWindow::appearanceChanged, this, &Workbench::makeWindow,
            Qt::QueuedConnection);
    m_window->show();
    QApplication::setQuitOnLastWindowClosed(true);
}

// Its views must not hear from the document while they are half gone.
void Workbench::dropWindow(std::unique_ptr<MainWindow> window)
{
    const QSignalBlocker quietDocument(m_document);
    const QSignalBlocker quietHistory(m_document.undoStack());
    window.reset();
}

} // namespace cel::ui
