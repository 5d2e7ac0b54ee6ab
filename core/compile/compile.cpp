#include "compile/compile.h"

#include "compile/checks/box_checks.h"
#include "compile/checks/character_checks.h"
#include "compile/checks/event_checks.h"
#include "compile/checks/machine_checks.h"
#include "compile/checks/moved_key_checks.h"
#include "compile/checks/playground_checks.h"
#include "compile/checks/variant_checks.h"
#include "compile/compiler.h"
#include "model/character_edits.h"
#include "model/machine_edits.h"

#include <QFileInfo>

namespace cel {
namespace {

QStringList skinsNamedIn(const QList<RecordedInput>& inputs)
{
    QStringList skins;
    for (const RecordedInput& input : inputs)
        skins << input.skin.value_or(QString()) << input.skins.values();
    return skins;
}

/// On its playground and in its scenarios.
QStringList skinsNamedIn(const Machine& machine)
{
    QStringList skins;
    for (const Opponent& opponent : machine.playground.opponents)
        skins.append(opponent.skin);
    for (const SavedScenario& scenario : machine.scenarios) {
        skins += skinsNamedIn(scenario.inputs);
        for (const RecordedOpponent& opponent : scenario.opponents)
            skins += skinsNamedIn(opponent.inputs);
    }
    return skins;
}

/// `machines` must hold those that the characters run.
rt::Library compilePreview(const Project& project, const Art& art, const QList<Machine>& machines,
                           const QList<Character>& characters, Diagnostics& diagnostics)
{
    QStringList clips;
    QStringList skins;
    for (const Machine& machine : machines) {
        clips += clipsOf(machine);
        skins += skinsNamedIn(machine);
    }
    for (const Character& character : characters) {
        for (const CharacterPart& part : character.parts) {
            clips.append(part.clip);
            skins.append(part.skin);
        }
    }
    for (const Event& event : project.events)
        clips.append(event.effect);

    const QSet<QString> played(clips.cbegin(), clips.cend());
    Compiler compiler(project, art, {}, diagnostics);
    for (const Clip& clip : project.clips) {
        if (played.contains(clip.name))
            compiler.addClip(clip);
    }
    for (const Machine& machine : machines)
        compiler.addMachine(machine);
    for (const Skin& skin : project.skins) {
        if (skins.contains(skin.name))
            compiler.addSkin(skin);
    }
    for (const Character& character : characters)
        compiler.addCharacter(character);
    compiler.describeEvents();
    return compiler.finish().library();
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
    for (const Skin& skin : project.skins)
        compiler.addSkin(skin);
    for (const Character& character : project.characters)
        compiler.addCharacter(character);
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
    checkVariants(project, projectPath, diagnostics);
    checkCharacters(project, art, projectPath, diagnostics);
    checkMovedKeys(project, projectPath, diagnostics);
    checkPlaygrounds(project, projectPath, diagnostics);
    return diagnostics;
}

rt::Library compileClipPreview(const Project& project, const Art& art, const Clip& clip,
                               const QList<Skin>& skins)
{
    Clip named = clip;
    named.name = "preview";
    Diagnostics ignored;
    Compiler compiler(project, art, {}, ignored);
    compiler.skipDescribingFaults();
    compiler.expectKeys(clip.keys.size());
    compiler.addClip(named);
    for (const Skin& skin : skins)
        compiler.addSkin(skin);
    return compiler.finish().library();
}

rt::Library compileMachinePreview(const Project& project, const Art& art, const Machine& machine,
                                  Diagnostics& diagnostics, const QList<Machine>& others,
                                  const QList<Character>& characters)
{
    return compilePreview(project, art, QList{machine} + others, characters, diagnostics);
}

rt::Library compileCharacterPreview(const Project& project, const Art& art, const Character& character,
                                    Diagnostics& diagnostics)
{
    return compilePreview(project, art, machinesOf(character, project), {character}, diagnostics);
}

} // namespace cel
