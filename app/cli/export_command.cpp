#include "commands.h"

#include "base/files.h"
#include "base/text.h"
#include "console.h"
#include "document/export_target_file.h"
#include "export/depfile.h"
#include "export/exporter.h"
#include "export/staging.h"

#include <QDir>
#include <QThread>

#include <csignal>
#include <iostream>

namespace cel::cli {
namespace {

struct Switch {
    const char* flag;
    bool PackOptions::*option;
    const char* help;
};

/// Each sets its option to the opposite of the default.
constexpr std::array<Switch, 6> switches{
    {{"--no-trim", &PackOptions::trim, "Keep each frame's clear border"},
     {"--no-merge", &PackOptions::merge, "Store equal frames apart"},
     {"--no-rotate", &PackOptions::rotate, "Turn no frame, even where the engine can draw that"},
     {"--bleed", &PackOptions::bleed, "Give clear pixels the colour of drawn ones nearby"},
     {"--premultiply", &PackOptions::premultiply, "Multiply colours by their alpha"},
     {"--power-of-two", &PackOptions::powerOfTwo, "Make the sides of pages powers of two"}}};

/// What is left empty comes from the project's saved target, or is the default.
struct Overrides {
    QString folder;
    QString name;
    QStringList only;
    std::optional<double> scale;
    std::optional<ScaleFilter> filter;
    std::optional<int> maxSize;
    std::optional<int> padding;
    std::optional<int> extrude;
    std::array<bool, switches.size()> switched{};

    void describe(Command& command)
    {
        command.text("-o,--output", "DIR", folder, "The folder (export/FORMAT beside the project)");
        command.text("--name", "NAME", name, "What the files are named after (the project)");
        const auto choose = [this](const QString& chosen) {
            only.append(chosen);
            return QString();
        };
        command.repeated("--only", "FOLDER", choose,
                         "Export only this folder of the project; may be repeated");
        const auto parseScale = [](const QString& text) {
            const double number = text.toDouble();
            const bool isValid =
                number >= ExportTarget::smallestScale && number <= ExportTarget::largestScale;
            return isValid ? std::optional(number) : std::nullopt;
        };
        command.value("--scale", "N", scale,
                      fill("a number from %1 to %2", ExportTarget::smallestScale, ExportTarget::largestScale),
                      parseScale, "Scale the frames, with their anchors, points and boxes (1)");
        command.value(
            "--filter", "F", filter, "one of " + filterSpelling.choices(),
            [](const QString& text) { return filterSpelling.parse(text); },
            "nearest, smooth, or auto: nearest for a whole scale (auto)");
        command.integer("--max-size", maxSize, 1, PackOptions::largestPage,
                        "The longest side of a page (4096)");
        command.integer("--padding", padding, 0, PackOptions::widestGap, "Pixels between frames (2)");
        command.integer("--extrude", extrude, 0, PackOptions::widestGap,
                        "Repeat each frame's edge outwards (0)");
        for (std::size_t i = 0; i < switches.size(); ++i)
            command.flag(switches.at(i).flag, switched.at(i), switches.at(i).help);
    }

    void applyTo(ExportTarget& target) const
    {
        if (!folder.isEmpty())
            target.folder = QDir::cleanPath(QDir(folder).absolutePath());
        if (!name.isEmpty())
            target.name = name;
        if (!only.isEmpty())
            target.only = only;
        target.scale = scale.value_or(target.scale);
        target.filter = filter.value_or(target.filter);
        target.packing.maxSize = maxSize.value_or(target.packing.maxSize);
        target.packing.padding = padding.value_or(target.packing.padding);
        target.packing.extrude = extrude.value_or(target.packing.extrude);
        for (std::size_t i = 0; i < switches.size(); ++i) {
            if (switched.at(i))
                target.packing.*switches.at(i).option = !(PackOptions().*switches.at(i).option);
        }
    }
};

/// Cancelled by Ctrl+C while watching, so that no half-written file is left.
Progress work;

extern "C" void stopWatching(int signal)
{
    work.cancel();
    std::signal(signal, SIG_DFL);
}

void printSummary(const ExportTarget& target, const ExportSummary& summary)
{
    constexpr qsizetype mostNamed = 4;
    const QString files =
        summary.files.size() <= mostNamed ? summary.files.join(", ") : countOfFiles(summary.files.size());
    printLine(fill(summary.changed > 0 ? Tr::tr("Exported %1 to %2: %3")
                                       : Tr::tr("Exported %1 to %2: %3 (no change)"),
                   target.format, displayPath(summary.folder), files));
}

class Export {
public:
    void describe(Command& command)
    {
        command.project(m_project);
        QStringList ids;
        for (const ExportFormat& format : exportFormats())
            ids.append(format.id);
        const auto parseFormat = [](const QString& text) {
            const std::optional<ExportFormat> format = findExportFormat(text);
            return format ? std::optional(format->id) : std::nullopt;
        };
        const Option format =
            command.value("--format", "F", m_format, "one of " + ids.join(", "), parseFormat,
                          ids.join(", ") + "; without it, the project's saved targets");
        command.text("--target", "NAME", m_target, "Only the saved targets of this name or format")
            .excludes(format);
        m_overrides.describe(command);
        command.flag("--watch", m_watch, "Export again whenever the project or its art changes");
        command.text("--depfile", "FILE", m_depfile, "Write what the export depends on, for Make or Ninja");
    }

    int run()
    {
        if (!m_watch || !QFile::exists(m_project))
            return exportOnce() ? success : badInput;
        std::signal(SIGINT, stopWatching);
        std::signal(SIGTERM, stopWatching);
        while (!work.cancelled()) {
            const QDateTime began = QDateTime::currentDateTimeUtc();
            exportOnce();
            const FileStamps stamps(m_inputs, began);
            std::cout.flush();
            std::cerr << Tr::tr("Watching for changes; Ctrl+C stops.").toStdString() << '\n';
            waitForChange(stamps);
        }
        return success;
    }

private:
    /// It polls, as the editor does, and then waits for the files to hold still.
    void waitForChange(const FileStamps& stamps) const
    {
        constexpr unsigned long pollMs = 150;
        while (!work.cancelled() && !stamps.areStale())
            QThread::msleep(pollMs);
        for (bool isChanging = true; isChanging && !work.cancelled();) {
            const FileStamps now(m_inputs, QDateTime::currentDateTimeUtc());
            QThread::msleep(pollMs);
            isChanging = now.areStale();
        }
    }

    [[nodiscard]] QList<ExportTarget> targetsOf(const LoadedProject& loaded, Diagnostics& diagnostics) const
    {
        QList<ExportTarget> targets =
            m_format ? QList{ExportTarget{*m_format}} : exportTargetsOf(loaded.project);
        QStringList known;
        targets.removeIf([&](const ExportTarget& target) {
            known.append(target.name.isEmpty() ? target.format : target.name);
            return !m_target.isEmpty() && target.name != m_target &&
                   target.format.compare(m_target, Qt::CaseInsensitive) != 0;
        });
        if (targets.isEmpty())
            diagnostics.error({loaded.path}, fill(Tr::tr("it has no target \"%1\", but has: %2"), m_target,
                                                  known.join(", ")));
        for (ExportTarget& target : targets)
            m_overrides.applyTo(target);
        return targets;
    }

    bool exportOnce()
    {
        m_inputs = {m_project};
        const std::optional<LoadedProject> loaded = openProject(m_project);
        if (!loaded)
            return false;
        m_inputs = inputsOf(loaded->project, loaded->art, loaded->path);
        Diagnostics diagnostics;
        const QList<ExportTarget> targets = targetsOf(*loaded, diagnostics);
        QList<ExportSummary> summaries;
        if (depfileIsFree(diagnostics))
            summaries = runExports(loaded->project, loaded->art, loaded->path, targets, work, diagnostics);
        if (!summaries.isEmpty() && !m_depfile.isEmpty())
            writeDepfile(summaries, diagnostics);
        report(diagnostics);
        for (qsizetype i = 0; i < summaries.size(); ++i)
            printSummary(targets[i], summaries[i]);
        return !summaries.isEmpty() && !diagnostics.hasErrors();
    }

    bool depfileIsFree(Diagnostics& diagnostics) const
    {
        const QFileInfo depfile(m_depfile);
        const bool isInput = depfile.exists() &&
                             std::any_of(m_inputs.begin(), m_inputs.end(),
                                         [&](const QString& input) { return QFileInfo(input) == depfile; });
        if (isInput)
            diagnostics.error({m_depfile},
                              Tr::tr("this is a source of the project, so it cannot be the depfile"));
        return !isInput;
    }

    /// Build tools compare paths as text, so each is relative or absolute as the one that it came from was.
    void writeDepfile(const QList<ExportSummary>& summaries, Diagnostics& diagnostics) const
    {
        const auto spelt = [](const QString& path, const QString& given) {
            return QDir::isAbsolutePath(given) ? path : QDir::current().relativeFilePath(path);
        };
        QStringList outputs;
        for (const ExportSummary& summary : summaries) {
            for (const QString& file : summary.files)
                outputs.append(spelt(QDir(summary.folder).filePath(file),
                                     m_overrides.folder.isEmpty() ? m_project : m_overrides.folder));
        }
        outputs.removeDuplicates();
        QStringList inputs;
        for (const QString& input : m_inputs) {
            if (QFile::exists(input))
                inputs.append(spelt(input, m_project));
        }
        if (Staging staging(diagnostics); staging.add(m_depfile, depfileOf(outputs, inputs)))
            staging.commit();
    }

    QString m_project;
    std::optional<QString> m_format;
    QString m_target;
    Overrides m_overrides;
    bool m_watch = false;
    QString m_depfile;
    QStringList m_inputs; ///< Of the last export, or attempt at one.
};

} // namespace

void addExport(CommandLine& line)
{
    line.add<Export>("export", "Write data for a game");
}

} // namespace cel::cli
