#include "commands.h"

#include "base/files.h"
#include "compile/compile.h"
#include "console.h"
#include "simulate/trace.h"

namespace cel::cli {
namespace {

bool isCelb(const QString& path)
{
    return readHead(path, 4).toStdString() == celb::magic || path.endsWith(".celb", Qt::CaseInsensitive);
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

struct Simulate {
    QString project;
    QString scenario;

    void describe(Command& command)
    {
        command.details(
            "The trace has a line of JSON for each update: the frame, the state and the events. The "
            "shortest scenario is {\"clip\": \"run\", \"ticks\": 60}.");
        command.text("PROJECT", "PROJECT", project, "A .celw file, or its export as a .celb")
            .required()
            .file({"celw", "celb"});
        command
            .text("SCENARIO", "SCENARIO", scenario,
                  "A JSON file: the clip or machine to play, and its inputs")
            .required()
            .file({"json"});
        command.example("hero.celw run.json", "Play the project as it stands");
        command.example("export/runtime/hero.celb run.json", "Play the file that the game loads");
    }
    int run() const { return runSimulate(project, scenario); }
};

} // namespace

void addSimulate(CommandLine& line)
{
    line.add<Simulate>("simulate", "Play a scenario and print its trace");
}

} // namespace cel::cli
