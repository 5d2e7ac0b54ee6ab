#include "commands.h"

#include "base/files.h"
#include "base/text.h"
#include "compile/compile.h"
#include "console.h"
#include "document/project_file.h"
#include "export/exporter.h"
#include "simulate/trace.h"

#include <QDir>

namespace cel::cli {
namespace {

bool isCelb(const QString& path)
{
    QFile file(path);
    const bool hasMagic = file.open(QIODevice::ReadOnly) && file.read(4).toStdString() == celb::magic;
    return hasMagic || path.endsWith(".celb", Qt::CaseInsensitive);
}

std::optional<rt::Library> loadLibrary(const QString& path, Diagnostics& diagnostics)
{
    if (!isCelb(path)) {
        const std::optional<LoadedProject> loaded = openProject(path);
        if (!loaded)
            return std::nullopt;
        const CompiledProject compiled =
            compileProject(loaded->project, loaded->art, loaded->path, diagnostics);
        return diagnostics.hasErrors() ? std::nullopt : std::optional(compiled.library());
    }
    const std::optional<QByteArray> bytes = readFile(path, diagnostics);
    if (!bytes)
        return std::nullopt;
    const rt::Library library = rt::Library::load(bytes->data(), bytes->size());
    if (library)
        return library;
    diagnostics.error({path}, QString::fromStdString(library.error()));
    return std::nullopt;
}

QList<ExportTarget> targetsFor(const Project& project, const ExportOptions& options)
{
    QList<ExportTarget> targets =
        options.format ? QList{ExportTarget{*options.format}} : exportTargetsOf(project);
    for (ExportTarget& target : targets) {
        if (options.folder)
            target.folder = QDir::cleanPath(QDir(*options.folder).absolutePath());
        target.packing = {options.maxSize.value_or(target.packing.maxSize),
                          options.padding.value_or(target.packing.padding),
                          options.extrude.value_or(target.packing.extrude)};
    }
    return targets;
}

} // namespace

int runImport(const QStringList& inputs, const QString& projectPath, const ImportOptions& options)
{
    Diagnostics diagnostics;
    const std::optional<Project> project =
        QFile::exists(projectPath) ? loadProject(projectPath, diagnostics) : Project();
    if (!project)
        return report(diagnostics);
    ImageCache images;
    Progress unwatched;
    const std::optional<ImportResult> result =
        importInto(*project, inputs, options, {images, unwatched, diagnostics});
    const bool saved = result && saveProject(result->project, projectPath, diagnostics);
    const int status = report(diagnostics);
    if (saved) {
        printLine(fill(Tr::tr("Saved %1, with %2 added"), projectPath, countOfClips(result->clips.size())));
        for (const Clip& clip : result->project.clips.last(result->clips.size()))
            printLine("  " + clip.name + ": " + countOfKeys(clip.keys.size()));
    }
    return status;
}

int runCheck(const QString& projectPath)
{
    const std::optional<LoadedProject> loaded = openProject(projectPath);
    if (!loaded)
        return badInput;
    const Diagnostics found = checkProject(loaded->project, loaded->art, loaded->path);
    const int status = report(found);
    const qsizetype errors = found.count(Severity::Error);
    const qsizetype warnings = found.count(Severity::Warning) + loaded->warnings.count(Severity::Warning);
    printLine(errors + warnings == 0
                  ? fill(Tr::tr("%1: no problems"), projectPath)
                  : fill(Tr::tr("%1: errors: %2, warnings: %3"), projectPath, errors, warnings));
    return status;
}

int runSimulate(const QString& dataPath, const QString& scenarioPath)
{
    Diagnostics diagnostics;
    const std::optional<rt::Library> library = loadLibrary(dataPath, diagnostics);
    const std::optional<Scenario> scenario =
        library ? loadScenario(scenarioPath, *library, diagnostics) : std::nullopt;
    report(diagnostics);
    if (!library || !scenario)
        return badInput;
    runScenario(*scenario, *library, print);
    return success;
}

int runExport(const QString& projectPath, const ExportOptions& options)
{
    const std::optional<LoadedProject> loaded = openProject(projectPath);
    if (!loaded)
        return badInput;
    for (const ExportTarget& target : targetsFor(loaded->project, options)) {
        Diagnostics diagnostics;
        Progress unwatched;
        const auto summary =
            cel::runExport(loaded->project, loaded->art, loaded->path, target, unwatched, diagnostics);
        report(diagnostics);
        if (!summary)
            return badInput;
        printLine(fill(Tr::tr("Exported %1 to %2: %3"), target.format, displayPath(summary->folder),
                       summary->files.size() <= 4 ? summary->files.join(", ")
                                                  : countOfFiles(summary->files.size())));
    }
    return success;
}

} // namespace cel::cli
