// Edits of a machine that touch more than one value.
#pragma once

#include "model/lists.h"
#include "model/machine.h"

namespace cel {

/// Its one clip, or that of each direction.
QStringList clipsOf(const State& state);
/// Those that it puts in place of the states' own, with repeats.
QStringList clipsOf(const Variant& variant);
/// Every clip that the machine names, with repeats.
QStringList clipsOf(const Machine& machine);
void replaceClip(Machine& machine, const QString& before, const QString& after);

QStringList groupsOf(const Machine& machine);
/// The states that a name in a rule's `from` stands for: itself, a group's, or all.
QStringList statesCoveredBy(const Machine& machine, const QString& name);
/// Whether the rule applies in that state: its `from` has it, and its `except` does not.
bool covers(const Rule& rule, const State& state);
/// Empty if there are no states.
QString initialStateOf(const Machine& machine);
/// `wanted`, with a number added if a state or a group has that name.
QString freeStateName(const Machine& machine, const QString& wanted);

// A rename updates every use, those in saved scenarios too.
void renameState(Machine& machine, Id state, const QString& name);
void renameGroup(Machine& machine, const QString& before, const QString& after);
void renameParameter(Machine& machine, Id parameter, const QString& name);
void renameVariant(Machine& machine, Id variant, const QString& name);

/// Also removes the rules that lead to it or lead only from it.
void removeState(Machine& machine, Id state);
/// Its states stay, and rules name each of them in its place.
void removeGroup(Machine& machine, const QString& group);
/// Also removes its playground key and its inputs in scenarios. Whatever reads it stays, and gets an error.
void removeParameter(Machine& machine, Id parameter);

/// If the state was the last of its group, rules from that group come from the state's new one, or from it.
/// A final state is excepted from the rules of the group that it joins.
void setGroup(Machine& machine, Id state, const QString& group);
/// `count` is 0, 2, 4 or 8. Each direction takes the clip of the nearest old one, in variants too.
void setDirectionCount(Machine& machine, Id state, qsizetype count);
/// Marks the state as final, and adds it to the `except` of each rule that would leave it without naming it.
/// With `isFinal` false, takes it out of every rule's `except`. Returns the indices of the rules that
/// changed.
QList<qsizetype> setFinal(Machine& machine, Id state, bool isFinal);
/// Adds to the rule's `except` each final state that it would leave without naming it, unless the rule did so
/// `before` the edit too.
void spareFinalStates(const Machine& machine, Rule& rule, const Rule& before = {.from = {}});
/// Drops the exceptions that take nothing out of its `from`, and the names that are in both.
void tidyExceptions(const Machine& machine, Rule& rule);

/// Whether any state has directions. Such a machine turns by itself, and flipping it as well would undo that.
bool turnsItself(const Machine& machine);

/// The parameter that the playground gives this value to, which the machine need not have.
QString fedParameter(const Playground& playground, Playground::Feed feed);

} // namespace cel
