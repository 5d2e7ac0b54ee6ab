// Turns the command line into a call of one command.
#include "commands.h"

#include "formats/export_format.h"
#include "imaging/islands.h"
#include "model/spelling.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <CLI/CLI.hpp>

#include <cmath>
#include <iostream>

namespace cel::cli {
namespace {

/// An option whose text `parse` turns into a value, or into nothing if it is not `expected`.
template <class Target, class Parse>
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& shape, Target& target,
                       const QString& expected, Parse parse, const std::string& help)
{
    const auto store = [&target, name, expected, parse](const std::string& text) {
        const auto value = parse(QString::fromStdString(text));
        if (!value)
            throw CLI::ValidationError(name, "expected " + expected.toStdString() + ", not \"" + text + '"');
        if constexpr (std::is_same_v<const Target, decltype(value)>)
            target = value;
        else
            target = *value;
    };
    return command.add_option_function<std::string>(name, store, help)->type_name(shape);
}

template <class Target>
CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& shape, Target& target,
                     const std::string& help)
{
    const auto parse = [](const QString& text) {
        return text.isEmpty() ? std::nullopt : std::optional(text);
    };
    return addOption(command, name, shape, target, "some text", parse, help);
}

template <class Target>
CLI::Option* addInteger(CLI::App& command, const std::string& name, Target& target, int least, int most,
                        const std::string& help)
{
    const auto parse = [=](const QString& text) {
        bool isInteger = false;
        const int value = text.toInt(&isInteger);
        return isInteger && value >= least && value <= most ? std::optional(value) : std::nullopt;
    };
    return addOption(command, name, "N", target, QString("a whole number from %1 to %2").arg(least).arg(most),
                     parse, help);
}

std::optional<QSize> parseCell(const QString& text)
{
    static const QRegularExpression pattern(R"(^\s*(\d{1,5})\s*(?:[xX×,]\s*(\d{1,5}))?\s*$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const QSize cell(match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt());
    return cell.isEmpty() ? std::nullopt : std::optional(cell);
}

std::optional<Pace> parseFps(const QString& text)
{
    const double fps = text.toDouble();
    return fps >= 0.001 && fps <= 1000 ? std::optional(Pace{Pace::Unit::Fps, fps}) : std::nullopt;
}

std::optional<Anchor> parseAnchor(const QString& text)
{
    if (const auto preset = anchorSpelling.parse(text))
        return Anchor{*preset};
    static const QRegularExpression pattern(
        R"(^\[?\s*(-?\d{1,6}(?:\.\d+)?)\s*,\s*(-?\d{1,6}(?:\.\d+)?)\s*\]?$)");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return Anchor::at({match.captured(1).toDouble(), match.captured(2).toDouble()});
}

class CommandLine {
public:
    CommandLine()
    {
        m_app.set_version_flag("--version", "celwright " CELWRIGHT_VERSION);
        m_app.require_subcommand(0, 1);
        addImport();
        addInfo();
        addCheck();
        addSimulate();
        addExport();
    }

    int run(int argc, char** argv)
    {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? success : wrongUsage;
        }
        if (!m_command) {
            std::cerr << m_app.help();
            return wrongUsage;
        }
        const int status = m_command();
        if (std::cout.flush())
            return status;
        std::cerr << "error: standard output cannot be written\n";
        return badInput;
    }

private:
    CLI::App& addCommand(const std::string& name, const std::string& help, std::function<int()> command)
    {
        return *m_app.add_subcommand(name, help)->callback([this, command = std::move(command)] {
            m_command = command;
        });
    }

    void addProject(CLI::App& command)
    {
        addText(command, "project", "P.celw", m_project, "The project")->required();
    }

    void addImport()
    {
        CLI::App& command =
            addCommand("import", "Create a project from art, or add art to one", [this] { return import(); });
        command.add_option("input", m_inputs, "Sheets, folders and atlases")->type_name("PATH")->required();
        addText(command, "-o,--output", "P.celw", m_project, "The project")->required();
        addSlicing(command);
        addOption(command, "--key-color", "#RRGGBB", m_import.keyColor, "a colour such as '#ff00ff'",
                  parseColor, "Treat this colour as clear");
        addOption(command, "--fps", "N", m_import.pace, "a number from 0.001 to 1000", parseFps,
                  "The clips' pace (12)");
        addOption(
            command, "--wrap", "W", m_import.wrap, "one of " + wrapSpelling.choices(),
            [](const QString& text) { return wrapSpelling.parse(text); },
            "once, loop (the default) or pingpong");
        addOption(command, "--anchor", "A", m_import.anchor, "X,Y or one of " + anchorSpelling.choices(),
                  parseAnchor, "center, bottom-center, top-left and so on, or X,Y");
        addText(command, "--prefix", "NAME", m_import.prefix, "Put the frames and clips in this folder");
        addLayerChoice(command, "--show-layer", true, "Show this layer, whatever the file says");
        addLayerChoice(command, "--hide-layer", false, "Hide this layer, whatever the file says");
    }

    void addSlicing(CLI::App& command)
    {
        CLI::Option* strip =
            addInteger(command, "--strip", m_strip, 1, maxImageSide, "Cut into N cells in a row");
        CLI::Option* grid = addOption(command, "--grid", "WxH", m_cell, "a size such as 32x32", parseCell,
                                      "Cut into cells of this size")
                                ->excludes(strip);
        addInteger(command, "--margin", m_margin, 0, maxImageSide, "Pixels before the first cell");
        addInteger(command, "--spacing", m_spacing, 0, maxImageSide, "Pixels between cells");
        command.add_flag("--keep-empty", m_import.keepEmpty, "Keep a grid's empty cells");
        CLI::Option* islands =
            command.add_flag("--islands", m_wantsIslands, "Cut out each figure, wherever it lies")
                ->excludes(strip, grid);
        addInteger(command, "--merge", m_islands.mergeDistance, 0, maxMergeDistance,
                   "Join a small island to one this near (" + std::to_string(m_islands.mergeDistance) + ')')
            ->needs(islands);
        addInteger(command, "--min-size", m_islands.minSize, 1, maxImageSide,
                   "Leave out islands smaller than this both ways (" + std::to_string(m_islands.minSize) +
                       ')')
            ->needs(islands);
    }

    void addLayerChoice(CLI::App& command, const std::string& name, bool visible, const std::string& help)
    {
        const auto store = [this, name, visible](const std::vector<std::string>& paths) {
            for (const std::string& path : paths) {
                const QString layer = QString::fromStdString(path);
                if (m_import.layers.value(layer, visible) != visible)
                    throw CLI::ValidationError(name, '"' + path + "\" cannot be both shown and hidden");
                m_import.layers.insert(layer, visible);
            }
        };
        // One path each time, so that an input may follow.
        command.add_option_function<std::vector<std::string>>(name, store, help)
            ->type_name("PATH")
            ->allow_extra_args(false);
    }

    int import()
    {
        if (m_strip || m_cell) {
            Slicing& slicing = m_import.slicing.emplace(m_cell ? Slicing::grid(*m_cell)
                                                               : Slicing::strip(m_strip.value_or(1)));
            slicing.margin = {m_margin, m_margin};
            slicing.spacing = {m_spacing, m_spacing};
        } else if (m_margin > 0 || m_spacing > 0) {
            std::cerr << "--margin and --spacing need --grid or --strip\n";
            return wrongUsage;
        } else if (m_wantsIslands) {
            m_import.slicing = m_islands;
        }
        while (m_import.prefix.endsWith(u'/'))
            m_import.prefix.chop(1);
        QStringList inputs;
        for (const std::string& input : m_inputs)
            inputs.append(QString::fromStdString(input));
        return runImport(inputs, m_project, m_import);
    }

    void addInfo()
    {
        CLI::App& command = addCommand("info", "List a project's frames, clips and machines",
                                       [this] { return runInfo(m_project, m_json); });
        addProject(command);
        command.add_flag("--json", m_json, "Print JSON, for scripts");
    }

    void addCheck()
    {
        addProject(addCommand("check", "Report errors and warnings; fail on errors",
                              [this] { return runCheck(m_project); }));
    }

    void addSimulate()
    {
        CLI::App& command = addCommand("simulate", "Play a scenario and print its trace",
                                       [this] { return runSimulate(m_project, m_scenario); });
        addText(command, "project", "P.celw|P.celb", m_project, "A project, or its runtime export")
            ->required();
        addText(command, "scenario", "SCENARIO.json", m_scenario,
                "The clip or machine to play, and its inputs")
            ->required();
    }

    void addExport()
    {
        CLI::App& command =
            addCommand("export", "Write data for a game", [this] { return runExport(m_project, m_export); });
        addProject(command);
        QStringList ids;
        for (const ExportFormat& format : exportFormats())
            ids.append(format.id);
        const auto parseFormat = [](const QString& text) {
            const std::optional<ExportFormat> format = findExportFormat(text);
            return format ? std::optional(format->id) : std::nullopt;
        };
        addOption(command, "--format", "F", m_export.format, "one of " + ids.join(", "), parseFormat,
                  ids.join(", ").toStdString() + "; without it, the project's saved targets");
        addText(command, "-o,--output", "DIR", m_export.folder,
                "The folder (export/FORMAT beside the project)");
        addInteger(command, "--max-size", m_export.maxSize, 1, PackOptions::largestPage,
                   "The longest side of a page (4096)");
        addInteger(command, "--padding", m_export.padding, 0, PackOptions::widestGap,
                   "Pixels between frames (2)");
        addInteger(command, "--extrude", m_export.extrude, 0, PackOptions::widestGap,
                   "Repeat each frame's edge outwards (0)");
    }

    CLI::App m_app{"Celwright turns sprite art into animation that games play.", "celwright"};
    std::function<int()> m_command;
    QString m_project;
    QString m_scenario;
    bool m_json = false;
    std::vector<std::string> m_inputs;
    std::optional<int> m_strip;
    std::optional<QSize> m_cell;
    int m_margin = 0;
    int m_spacing = 0;
    bool m_wantsIslands = false;
    Slicing m_islands{.mode = Slicing::Mode::Islands};
    ImportOptions m_import;
    ExportOptions m_export;
};

} // namespace
} // namespace cel::cli

int main(int argc, char** argv)
{
    // Qt is given no arguments, since it would take some of ours for its own.
    int qtArgc = 1;
    const QCoreApplication application(qtArgc, argv);
    try {
        return cel::cli::CommandLine().run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return cel::cli::badInput;
    }
}
