#include "commands.h"

#include "base/files.h"
#include "base/text.h"
#include "console.h"
#include "export/exporter.h"
#include "formats/export_format.h"

#include <QDir>

namespace cel::cli {
namespace {

/// What is left empty comes from the project's saved target, or is the default.
struct ExportOptions {
    std::optional<QString> format;
    QString folder;
    std::optional<int> maxSize;
    std::optional<int> padding;
    std::optional<int> extrude;
};

QList<ExportTarget> targetsFor(const Project& project, const ExportOptions& options)
{
    QList<ExportTarget> targets =
        options.format ? QList{ExportTarget{*options.format}} : exportTargetsOf(project);
    for (ExportTarget& target : targets) {
        if (!options.folder.isEmpty())
            target.folder = QDir::cleanPath(QDir(options.folder).absolutePath());
        target.packing = {options.maxSize.value_or(target.packing.maxSize),
                          options.padding.value_or(target.packing.padding),
                          options.extrude.value_or(target.packing.extrude)};
    }
    return targets;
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

struct Export {
    QString project;
    ExportOptions options;

    void describe(Command& command)
    {
        command.project(project);
        QStringList ids;
        for (const ExportFormat& format : exportFormats())
            ids.append(format.id);
        const auto parseFormat = [](const QString& text) {
            const std::optional<ExportFormat> format = findExportFormat(text);
            return format ? std::optional(format->id) : std::nullopt;
        };
        command.value("--format", "F", options.format, "one of " + ids.join(", "), parseFormat,
                      ids.join(", ") + "; without it, the project's saved targets");
        command.text("-o,--output", "DIR", options.folder, "The folder (export/FORMAT beside the project)");
        command.integer("--max-size", options.maxSize, 1, PackOptions::largestPage,
                        "The longest side of a page (4096)");
        command.integer("--padding", options.padding, 0, PackOptions::widestGap, "Pixels between frames (2)");
        command.integer("--extrude", options.extrude, 0, PackOptions::widestGap,
                        "Repeat each frame's edge outwards (0)");
    }
    int run() const { return runExport(project, options); }
};

} // namespace

void addExport(CommandLine& line)
{
    line.add<Export>("export", "Write data for a game");
}

} // namespace cel::cli
