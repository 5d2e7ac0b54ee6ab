#include "compile/compile.h"

#include "base/files.h"
#include "compile/compiler.h"
#include "model/places.h"

#include <QFileInfo>

namespace cel {
namespace {

void checkSounds(const Project& project, const QString& projectPath, Diagnostics& diagnostics)
{
    for (const Event& event : project.events) {
        if (!event.sound.isEmpty() && !QFileInfo(matchCaseOnDisk(event.sound)).isFile()) {
            diagnostics.warn({projectPath, places::event(event.name)},
                             fill(Tr::tr("the sound %1 is missing"), displayPath(event.sound)));
        }
    }
}

} // namespace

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
    checkSounds(project, projectPath, diagnostics);
    return compiler.finish();
}

Diagnostics checkProject(const Project& project, const Art& art, const QString& projectPath)
{
    Diagnostics diagnostics;
    compileProject(project, art, projectPath, diagnostics);
    return diagnostics;
}

rt::Library compileClipPreview(const Project& project, const Art& art, const Clip& clip)
{
    Clip named = clip;
    named.name = "preview";
    Diagnostics ignored;
    Compiler compiler(project, art, {}, ignored);
    compiler.addClip(named);
    return compiler.finish().library();
}

rt::Library compileMachinePreview(const Project& project, const Art& art, const Machine& machine,
                                  Diagnostics& diagnostics)
{
    QSet<QString> played;
    for (const State& state : machine.states)
        played.insert(state.clip);
    Compiler compiler(project, art, {}, diagnostics);
    for (const Clip& clip : project.clips) {
        if (played.contains(clip.name))
            compiler.addClip(clip);
    }
    compiler.addMachine(machine);
    return compiler.finish().library();
}

} // namespace cel
