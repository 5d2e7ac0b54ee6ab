#include "compile/compile.h"

#include "compile/checks/box_checks.h"
#include "compile/checks/event_checks.h"
#include "compile/checks/machine_checks.h"
#include "compile/checks/moved_key_checks.h"
#include "compile/checks/playground_checks.h"
#include "compile/compiler.h"
#include "model/machine_edits.h"

#include <QFileInfo>

namespace cel {

CompiledProject compileProject(const Project& project, const Art& art, const QString& projectPath,
                               Diagnostics& diagnostics)
{
    diagnostics.append(art.diagnostics(projectPath));
    Compiler compiler(project, art, projectPath, diagnostics);
    compiler.addAllFrames();
    for (const Clip& clip : project.clips)
        compiler.addClip(clip);
    for (const Machine& machine : project.machines)
        compiler.addMachine(machine);
    checkEvents(project, projectPath, diagnostics);
    compiler.describeEvents();
    CompiledProject compiled = compiler.finish();
    if (!projectPath.isEmpty())
        compiled.setFolder(QFileInfo(projectPath).absolutePath());
    return compiled;
}

Diagnostics checkProject(const Project& project, const Art& art, const QString& projectPath)
{
    Diagnostics diagnostics;
    compileProject(project, art, projectPath, diagnostics);
    checkBoxNames(project, projectPath, diagnostics);
    checkMachines(project, projectPath, diagnostics);
    checkMovedKeys(project, projectPath, diagnostics);
    checkPlaygrounds(project, projectPath, diagnostics);
    return diagnostics;
}

rt::Library compileClipPreview(const Project& project, const Art& art, const Clip& clip)
{
    Clip named = clip;
    named.name = "preview";
    Diagnostics ignored;
    Compiler compiler(project, art, {}, ignored);
    compiler.skipDescribingFaults();
    compiler.addClip(named);
    return compiler.finish().library();
}

rt::Library compileMachinePreview(const Project& project, const Art& art, const Machine& machine,
                                  Diagnostics& diagnostics, const QList<Machine>& others)
{
    QStringList names = clipsOf(machine);
    for (const Machine& other : others)
        names += clipsOf(other);
    QSet<QString> played(names.begin(), names.end());
    for (const Event& event : project.events)
        played.insert(event.effect);
    Compiler compiler(project, art, {}, diagnostics);
    for (const Clip& clip : project.clips) {
        if (played.contains(clip.name))
            compiler.addClip(clip);
    }
    compiler.addMachine(machine);
    for (const Machine& other : others)
        compiler.addMachine(other);
    compiler.describeEvents();
    return compiler.finish().library();
}

} // namespace cel
