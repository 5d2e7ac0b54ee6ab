#include "compile/compile.h"

#include "base/files.h"
#include "compile/compiler.h"
#include "model/places.h"

#include <QFileInfo>

namespace cel {
namespace {

void checkEvents(const Project& project, const QString& projectPath, Diagnostics& diagnostics)
{
    for (const Event& event : project.events) {
        if (event.volume < 0 || event.volume > 1) {
            diagnostics.error({projectPath, places::event(event.name)},
                              fill(Tr::tr("volume must be from 0 to 1, not %1"), event.volume));
        }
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
    const QSet<QString> played = clipsPlayedBy(machine);
    Compiler compiler(project, art, {}, diagnostics);
    for (const Clip& clip : project.clips) {
        if (played.contains(clip.name))
            compiler.addClip(clip);
    }
    compiler.addMachine(machine);
    compiler.describeEvents();
    return compiler.finish().library();
}

} // namespace cel
