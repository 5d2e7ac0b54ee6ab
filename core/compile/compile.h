#pragma once

#include "art/art.h"
#include "compile/compiled_project.h"

namespace cel {

/// Compiles a whole project, and reports every fault of its sources, clips, machines, skins and characters.
/// Export the result only if none is an error. Sounds are relative to the project's folder, until
/// CompiledProject::setFolder() says otherwise.
CompiledProject compileProject(const Project& project, const Art& art, const QString& projectPath,
                               Diagnostics& diagnostics);

/// The faults that compileProject() reports, and warnings about boxes' names and about what the machines can
/// and cannot do.
Diagnostics checkProject(const Project& project, const Art& art, const QString& projectPath);

/// A library of this clip alone, whatever is wrong elsewhere. It is empty if the clip has no keys. `skins`
/// are some of the project's.
rt::Library compileClipPreview(const Project& project, const Art& art, const Clip& clip,
                               const QList<Skin>& skins = {});

/// A library of this machine and then `others`, the clips that they play and those that events spawn. It
/// lacks any machine that has an error. Those machines must include all that `characters` run.
rt::Library compileMachinePreview(const Project& project, const Art& art, const Machine& machine,
                                  Diagnostics& diagnostics, const QList<Machine>& others = {},
                                  const QList<Character>& characters = {});

/// A library of this character, and the machines, clips and skins that it names. It has no character if there
/// is an error in that.
rt::Library compileCharacterPreview(const Project& project, const Art& art, const Character& character,
                                    Diagnostics& diagnostics);

} // namespace cel
