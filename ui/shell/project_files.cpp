#include "shell/project_files.h"

#include "base/files.h"
#include "base/text.h"
#include "export/exporter.h"
#include "import/importer.h"
#include "shell/dialogs.h"
#include "shell/wording.h"
#include "theme/icons.h"
#include "widgets/fields.h"

#include <QApplication>
#include <QDir>

namespace cel::ui {
namespace {

constexpr qsizetype mostLinesTold = 6;

QString projectFilter()
{
    return ProjectFiles::tr("Celwright projects (%1)").arg("*.celw");
}

} // namespace

ProjectFiles::ProjectFiles(Editor& editor, QWidget& window)
    : m_editor(editor), m_document(editor.document), m_window(&window), m_watcher(editor.document, [] {
          return QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton;
      })
{
    connect(&m_document, &Document::artFollowed, this, &ProjectFiles::tellOfArt);
    addCommands();
}

void ProjectFiles::addCommands()
{
    Commands& commands = m_editor.commands;
    constexpr auto file = Commands::Menu::File;
    const auto hasArt = [this] { return !m_document.project().sources.isEmpty(); };

    commands.add(file, {"file.new", tr("&New Project"), {}, {QKeySequence::New}}, [this] {
        if (mayDiscard())
            m_document.adopt({});
    });
    commands.add(file,
                 {"file.open", tr("&Open Project…"), "folder", {QKeySequence::Open}, tr("Open a project…")},
                 [this] {
                     const QString path =
                         askForFile(m_window, tr("Open Project"), m_editor.workingFolder(), projectFilter());
                     if (!path.isEmpty())
                         open(path);
                 });
    commands.add(file, {"file.save", tr("&Save"), {}, {QKeySequence::Save}}, [this] { save(); });
    commands.add(file, {"file.saveAs", tr("Save &As…"), {}, {tr("Ctrl+Shift+S")}}, [this] { saveAs(); });
    commands.addSeparator(file);

    commands
        .add(
            file, {"file.import", tr("&Import Files…"), {}, {tr("Ctrl+I")}, tr("Import files…")},
            [this] { import(askForFiles(m_window, tr("Import"), m_editor.workingFolder(), sourceFilter())); })
        ->setIcon(icon("import", colors::onAccent));
    commands.add(
        file,
        {"file.importFolder", tr("Import &Folder…"), "folder", {tr("Ctrl+Shift+I")}, tr("Import a folder…")},
        [this] {
            const QString folder = askForFolder(m_window, tr("Import Folder"), m_editor.workingFolder());
            if (!folder.isEmpty())
                import({folder});
        });
    commands.addSeparator(file);

    commands
        .add(
            file, {"file.export", tr("&Export All Targets"), {}, {tr("Ctrl+E")}, tr("Export now")},
            [this] { exportAll(); }, hasArt)
        ->setIcon(icon("export", colors::onAccent));
    commands.addSeparator(file);
    commands.add(file, {"file.quit", tr("&Quit"), {}, {tr("Ctrl+Q")}}, [this] { m_window->close(); });
}

QString ProjectFiles::projectName() const
{
    return m_document.path().isEmpty() ? tr("Untitled") : QFileInfo(m_document.path()).completeBaseName();
}

void ProjectFiles::openOrImport(const QStringList& paths)
{
    const auto isProject = [](const QString& path) { return path.endsWith(".celw", Qt::CaseInsensitive); };
    const auto project = std::find_if(paths.begin(), paths.end(), isProject);
    if (project != paths.end() && !open(*project))
        return;
    QStringList art = paths;
    if (art.removeIf(isProject) > 1)
        emit m_editor.told(tr("A window holds one project, so only the first was opened."));
    import(art);
}

bool ProjectFiles::mayDiscard()
{
    TextField::commitFocused();
    if (!m_document.isModified())
        return true;
    const UnsavedChoice choice = askAboutUnsaved(m_window, projectName());
    return choice == UnsavedChoice::Discard || (choice == UnsavedChoice::Save && save());
}

bool ProjectFiles::open(const QString& path)
{
    if (!mayDiscard())
        return false;
    Diagnostics diagnostics;
    std::optional<LoadedProject> loaded;
    if (!runTask(m_window, tr("Opening"),
                 [&](Progress& progress) { loaded = Document::read(path, diagnostics, progress); }))
        return false;
    if (loaded)
        m_document.adopt(std::move(*loaded));
    else
        showFailure(m_window, tr("The project cannot be opened. Its file has not been changed."),
                    diagnostics);
    return loaded.has_value();
}

bool ProjectFiles::save()
{
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool ProjectFiles::saveAs()
{
    const QString suggested = QDir(m_editor.workingFolder()).filePath(projectName() + ".celw");
    const QString path = askWhereToSave(m_window, tr("Save Project"), suggested, projectFilter(), "celw");
    return !path.isEmpty() && saveTo(path);
}

bool ProjectFiles::saveTo(const QString& path)
{
    Diagnostics diagnostics;
    const bool saved = m_document.save(path, diagnostics);
    if (saved)
        exportOnSave();
    else
        showFailure(m_window, tr("The project was not saved. Your changes are still here."), diagnostics);
    return saved;
}

void ProjectFiles::import(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    Diagnostics diagnostics;
    std::optional<ImportResult> result;
    const auto work = [&](Progress& progress) {
        result = importInto(m_document.project(), paths, {.clipsForLoneSheet = false},
                            {*m_document.images(), progress, diagnostics});
    };
    if (!runTask(m_window, tr("Importing"), work))
        return;
    if (!result) {
        showFailure(m_window, tr("Nothing was imported."), diagnostics);
        return;
    }

    const qsizetype framesBefore = m_document.art().frames().size();
    m_document.edit(tr("Import"), [&](Project& project, Selection& selection) {
        project = result->project;
        selection.source = result->sources.value(0);
        selection.clip = result->clips.value(0, selection.clip);
    });
    m_editor.setWorkspace(result->clips.isEmpty() ? WorkspaceKind::Slice : WorkspaceKind::Animate);
    const qsizetype added = m_document.art().frames().size() - framesBefore;
    QString summary =
        fill(tr("Imported %1 and %2."), countOfFrames(added), countOfClips(result->clips.size()));
    if (added == 0)
        summary = tr("That is in the project already.");
    else if (result->clips.isEmpty())
        summary = fill(tr("Imported %1. Select cells to make a clip."), countOfFrames(added));
    QStringList lines{summary};
    for (const Diagnostic& found : diagnostics.list()) {
        if (found.severity == Severity::Warning && lines.size() < mostLinesTold)
            lines.append(QFileInfo(found.place.file).fileName() + ": " + found.cause);
    }
    emit m_editor.told(lines.join(u'\n'));
}

bool ProjectFiles::catchUpWithArt()
{
    std::optional<Art> art;
    if (!runTask(m_window, tr("Reloading"), [&](Progress& progress) {
            art = m_document.art().refreshed(*m_document.images(), progress);
        }))
        return false;
    m_document.takeArt(art.value_or(m_document.art()));
    return true;
}

void ProjectFiles::tellOfArt(const QList<ArtChange>& changes)
{
    QStringList lines;
    for (const ArtChange& change : changes) {
        const SourceArt& art = *m_document.art().source(change.source);
        lines.append(tr("%1 has changed.").arg(titleOf(art.source, art.content.kind)));
        lines += sentencesOf(change.describe({})).split(u'\n', Qt::SkipEmptyParts);
    }
    emit m_editor.told(lines.mid(0, mostLinesTold).join(u'\n'));
}

void ProjectFiles::exportAll()
{
    // An export is named after the project's file, and goes beside it.
    if (m_document.path().isEmpty() && !saveAs())
        return;
    exportTargets(exportTargetsOf(m_document.project()),
                  tr("The export failed. Any earlier one is as it was."));
}

void ProjectFiles::exportOnSave()
{
    QList<ExportTarget> targets = m_document.project().exports;
    targets.removeIf([](const ExportTarget& target) { return !target.onSave; });
    if (!targets.isEmpty())
        exportTargets(targets,
                      tr("The project was saved, but its export failed. Any earlier one is as it was."));
}

void ProjectFiles::exportTargets(const QList<ExportTarget>& targets, const QString& failure)
{
    if (!catchUpWithArt())
        return;
    Diagnostics diagnostics;
    QList<ExportSummary> summaries;
    const bool wasCancelled = !runTask(m_window, tr("Exporting"), [&](Progress& progress) {
        summaries = runExports(m_document.project(), m_document.art(), m_document.path(), targets, progress,
                               diagnostics);
    });
    if (summaries.isEmpty() && !wasCancelled) {
        showFailure(m_window, failure, diagnostics);
        return;
    }
    QStringList lines;
    for (const ExportSummary& summary : std::as_const(summaries)) {
        const QString folder =
            QDir::toNativeSeparators(QDir(m_editor.workingFolder()).relativeFilePath(summary.folder));
        lines.append(summary.changed > 0
                         ? fill(tr("Exported %1 to %2"), countOfFiles(summary.files.size()), folder)
                         : fill(tr("%1 is up to date"), folder));
    }
    if (summaries.isEmpty())
        lines.append(tr("The export was cancelled. Any earlier one is as it was."));
    else if (diagnostics.count(Severity::Warning) > 0)
        lines.append(tr("There are warnings, which the Export view lists."));
    else if (m_document.project().exports.isEmpty() && m_editor.workspace() != WorkspaceKind::Export)
        lines.append(tr("The Export view has formats for other engines."));
    emit m_editor.told(lines.join(u'\n'));
}

} // namespace cel::ui
