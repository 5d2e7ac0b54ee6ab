// The stage plays a character as it does a machine, with the playground of its first part that runs one.
#pragma once

#include "model/project.h"

namespace cel {

/// The character's first machine, or null if it has none.
const Machine* leadMachineOf(const Character& character, const Project& project);

/// The one that is played, which may be none, and those of the machine's scenarios.
QList<Character> charactersOnStageOf(const Machine& machine, Id played, const Project& project);
/// The other machines that the stage may need: opponents, and those of these characters.
QList<Machine> otherMachinesOnStageOf(const Machine& machine, const QList<Character>& characters,
                                      const Project& project);

/// What inputs see of a character: the first of `machines`, with the states of all its parts, and those of
/// their parameters that no part is fed. For a character with no parts it is that machine.
Machine asOneMachine(const Character& character, const QList<Machine>& machines);

} // namespace cel
