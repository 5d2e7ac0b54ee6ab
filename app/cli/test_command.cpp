#include "commands.h"

#include "base/text.h"
#include "celw/project_file.h"
#include "compile/compile.h"
#include "console.h"
#include "document/headless_project.h"
#include "simulate/saved_scenarios.h"

namespace cel::cli {
namespace {

/// A scenario's new trace, by its place in the project.
struct Update {
    qsizetype machine;
    qsizetype scenario;
    QStringList trace;
};

// The file is read afresh, so that only its traces change, and not what opening it has worked out.
bool saveUpdates(const LoadedProject& tested, const QList<Update>& updates, Diagnostics& diagnostics)
{
    Diagnostics reread;
    std::optional<Project> project = loadProject(tested.path, reread);
    if (!isSafeToReplace(tested.path, tested.digest, diagnostics))
        return false;
    if (!project) {
        diagnostics.append(reread);
        return false;
    }
    for (const Update& update : updates)
        project->machines[update.machine].scenarios[update.scenario].trace = update.trace;
    return saveProject(*project, tested.path, diagnostics).has_value();
}

struct Test {
    QString projectPath;
    bool update = false;

    void describe(Command& command)
    {
        command.details(
            "It fails if a trace differs, and shows the first tick that does. Scenarios are recorded "
            "in the editor's Simulate view.");
        command.project(projectPath);
        command.flag("--update", update, "Accept what differs: save the present traces as the expected ones");
        command.example("hero.celw", "Find out whether an edit has changed what plays");
        command.example("hero.celw --update", "Accept a change that was meant");
    }

    void print(const QString& name, const ScenarioResult& result) const
    {
        report(result.diagnostics);
        if (result.passes()) {
            printLine(fill(Tr::tr("ok       %1"), name));
        } else if (!result.difference) {
            printLine(fill(Tr::tr("FAILED   %1: it cannot be played"), name));
        } else {
            printLine(fill(update ? Tr::tr("updated  %1: it differed from tick %2")
                                  : Tr::tr("FAILED   %1: first differs at tick %2"),
                           name, result.difference->tick));
            for (const QString& field : result.difference->fields)
                printLine("           " + field);
        }
    }

    int run() const
    {
        const std::optional<LoadedProject> loaded = openProject(projectPath);
        if (!loaded)
            return badInput;
        Diagnostics diagnostics;
        const CompiledProject compiled =
            compileProject(loaded->project, loaded->art, loaded->path, diagnostics);
        if (report(std::exchange(diagnostics, {})) != success)
            return badInput;

        const rt::Library library = compiled.library();
        const QList<Machine>& machines = loaded->project.machines;
        QList<Update> updates;
        qsizetype total = 0;
        qsizetype passed = 0;
        for (qsizetype machine = 0; machine < machines.size(); ++machine) {
            const QList<SavedScenario>& scenarios = machines[machine].scenarios;
            for (qsizetype index = 0; index < scenarios.size(); ++index) {
                const ScenarioResult result =
                    replayScenario(machines[machine], scenarios[index], library, loaded->path);
                print(machines[machine].name + u'/' + scenarios[index].name, result);
                passed += result.passes() ? 1 : 0;
                if (update && result.difference)
                    updates.append({machine, index, result.trace});
            }
            total += scenarios.size();
        }
        if (!updates.isEmpty() && !saveUpdates(*loaded, updates, diagnostics))
            return report(diagnostics);
        printSummary(total, passed, updates.size());
        return passed + updates.size() == total ? success : badInput;
    }

    void printSummary(qsizetype total, qsizetype passed, qsizetype updated) const
    {
        if (total == 0)
            printLine(
                Tr::tr("The project has no scenarios. Record one in the editor, with \"Save as scenario\"."));
        else if (update)
            printLine(
                fill(Tr::tr("%1 passed, %2 updated, %3 failed"), passed, updated, total - passed - updated));
        else
            printLine(fill(Tr::tr("%1 passed, %2 failed"), passed, total - passed));
    }
};

} // namespace

void addTest(CommandLine& line)
{
    line.add<Test>("test", "Replay the project's saved scenarios against their saved traces");
}

} // namespace cel::cli
