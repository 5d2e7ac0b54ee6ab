#include "commands.h"

#include "base/text.h"
#include "compile/compile.h"
#include "console.h"

namespace cel::cli {
namespace {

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

struct Check {
    QString project;

    void describe(Command& command) { command.project(project); }
    int run() const { return runCheck(project); }
};

} // namespace

void addCheck(CommandLine& line)
{
    line.add<Check>("check", "Report errors and warnings; fail on errors");
}

} // namespace cel::cli
