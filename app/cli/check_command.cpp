#include "commands.h"

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "console.h"
#include "export/target_checks.h"

#include <array>

namespace cel::cli {
namespace {

Json problemJson(const Diagnostic& diagnostic)
{
    constexpr std::array severities{"note", "warning", "error"};
    return Json::object()
        .add("severity", severities.at(static_cast<std::size_t>(diagnostic.severity)))
        .add("file", displayPath(diagnostic.place.file))
        .add("place", diagnostic.place.within)
        .add("message", diagnostic.cause);
}

struct Check {
    QString project;
    bool asJson = false;

    void describe(Command& command)
    {
        command.details(
            "It finds missing art, wrong values, and states and rules that can never play. Warnings "
            "alone do not fail it.");
        command.project(project);
        command.flag("--json", asJson, "Print the problems as JSON too, for scripts");
        command.example("hero.celw", "Report what is wrong, as a step of CI");
        command.example("hero.celw --json", "Give each problem's severity, file, place and message");
    }

    int run() const
    {
        Diagnostics all;
        const std::optional<LoadedProject> loaded = openProject(project, all);
        if (loaded) {
            const Diagnostics found = checkProjectAndTargets(loaded->project, loaded->art, loaded->path);
            report(found);
            all.append(found);
        }
        const qsizetype errors = all.count(Severity::Error);
        const qsizetype warnings = all.count(Severity::Warning);
        if (asJson) {
            Json result = Json::object().inLines();
            result.add("errors", errors)
                .add("warnings", warnings)
                .add("problems", Json::listOf(all.list(), problemJson).inLines());
            print(writeJson(result) + '\n');
        } else if (loaded) {
            printLine(errors + warnings == 0
                          ? fill(Tr::tr("%1: no problems"), project)
                          : fill(Tr::tr("%1: errors: %2, warnings: %3"), project, errors, warnings));
        }
        return loaded && errors == 0 ? success : badInput;
    }
};

} // namespace

void addCheck(CommandLine& line)
{
    line.add<Check>("check", "Report errors and warnings; fail on errors");
}

} // namespace cel::cli
