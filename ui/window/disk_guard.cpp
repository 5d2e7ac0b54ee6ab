#include "window/disk_guard.h"

#include "base/text.h"
#include "context/dialogs.h"
#include "widgets/fields.h"

#include <QDir>
#include <QLocale>

namespace cel::ui {

DiskGuard::DiskGuard(Editor& editor, Autosave& autosave, QWidget& window)
    : m_editor(editor), m_document(editor.document), m_autosave(autosave), m_window(&window),
      m_watcher(editor.document, userIsBusy)
{
    connect(&m_watcher, &ProjectWatcher::changed, this, &DiskGuard::meetChange);
    connect(&autosave, &Autosave::failed, this, [this](const Diagnostics& diagnostics) {
        emit m_editor.told(tr("Autosave is failing, so a crash would lose your changes.") + u'\n' +
                           diagnostics.text());
    });
}

void DiskGuard::meetChange(const QByteArray& digest)
{
    if (digest == m_document.digest()) {
        m_document.setFileTrouble({});
        return;
    }
    TextField::commitFocused();
    Diagnostics why;
    if (digest.isEmpty()) {
        why.error({m_document.path()}, tr("the project's file is gone, or cannot be read"));
        reportTrouble(tr("The project's file is gone. Save to keep your work."), why);
    } else if (!m_document.hasUserEdits() ||
               askChoice(m_window, fill(tr("“%1” has changed on disk."), projectName(m_document.path())),
                         tr("You have unsaved changes too. If you reload, Undo brings your version back."),
                         {tr("Reload"), tr("Keep Mine")}) == 0) {
        reload();
    } else {
        why.error({m_document.path()}, tr("another program has changed the project's file"));
        m_document.setFileTrouble(why);
    }
}

void DiskGuard::reload()
{
    Diagnostics diagnostics;
    std::optional<LoadedProject> loaded;
    if (!runTask(m_window, tr("Reloading"),
                 [&](Progress& progress) { loaded = m_document.readAgain(diagnostics, progress); }))
        return;
    if (!loaded) {
        reportTrouble(tr("The project's file cannot be reloaded, so the version before it stays open."),
                      diagnostics);
        return;
    }
    emit m_editor.told(fill(tr("Reloaded “%1” from disk."), projectName(m_document.path())));
    m_document.reload(*loaded);
}

void DiskGuard::reportTrouble(const QString& headline, const Diagnostics& cause)
{
    m_document.setFileTrouble(cause);
    emit m_editor.told(headline + u'\n' + cause.text(Severity::Error).section(u'\n', 0, 0));
}

bool DiskGuard::hasRecoveries() const
{
    return !Recovery::abandonedIn(m_autosave.folder()).isEmpty();
}

bool DiskGuard::offerRecovery()
{
    enum Choice : quint8 { Recover, Discard };
    for (const Recovery& recovery : Recovery::abandonedIn(m_autosave.folder())) {
        const QString time = QLocale().toString(recovery.time(), QLocale::ShortFormat);
        QStringList lines{fill(tr("Celwright ended unexpectedly. The changes are from %1."), time),
                          QDir::toNativeSeparators(recovery.projectPath())};
        if (recovery.isOvertaken())
            lines.append(tr("That file has been saved since, so it may be newer than these changes."));
        const int choice = askChoice(
            m_window, fill(tr("Recover the unsaved changes to “%1”?"), projectName(recovery.projectPath())),
            lines.join(u'\n').trimmed(), {tr("Recover"), tr("Discard"), tr("Not Now")});
        if (choice == Discard)
            recovery.remove();
        else if (choice == Recover && recover(recovery))
            return true;
    }
    return false;
}

bool DiskGuard::recover(const Recovery& recovery)
{
    Diagnostics diagnostics;
    std::optional<LoadedProject> loaded;
    if (!runTask(m_window, tr("Recovering"),
                 [&](Progress& progress) { loaded = recovery.read(diagnostics, progress); }))
        return false;
    if (!loaded) {
        showFailure(m_window, tr("The changes cannot be recovered. Their file has been kept."), diagnostics);
        return false;
    }
    m_document.adopt(std::move(*loaded));
    m_autosave.resume(recovery);
    emit m_editor.told(tr("Your changes are back. Save to keep them."));
    return true;
}

} // namespace cel::ui
