// Edits of a machine that touch more than one value.
#pragma once

#include "model/lists.h"
#include "model/machine.h"

namespace cel {

/// Every clip that the machine names, with repeats.
QStringList clipsOf(const Machine& machine);
void replaceClip(Machine& machine, const QString& before, const QString& after);

QStringList groupsOf(const Machine& machine);
/// Updates the rules and the initial state.
void renameState(Machine& machine, Id state, const QString& name);
/// Also removes the rules that lead to it or lead only from it.
void removeState(Machine& machine, Id state);
/// If the state was the last of its group, rules from that group come from the state's new one, or from it.
void setGroup(Machine& machine, Id state, const QString& group);
/// Updates the conditions that read it.
void renameParameter(Machine& machine, Id parameter, const QString& name);

} // namespace cel
