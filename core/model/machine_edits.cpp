#include "model/machine_edits.h"

#include "model/condition_tokens.h"

namespace cel {
namespace {

void replaceInRules(Machine& machine, const QString& before, const QString& after)
{
    for (Rule& rule : machine.rules) {
        if (rule.from.contains(before)) {
            std::replace(rule.from.begin(), rule.from.end(), before, after);
            rule.from.removeDuplicates();
        }
    }
}

QString renamedIn(const QString& condition, const QString& before, const QString& after)
{
    QString result = condition;
    const QList<Token> tokens = tokenize(condition);
    for (qsizetype i = tokens.size() - 2; i >= 0; --i) {
        const bool isCall = tokens[i + 1].text == u"(";
        if (tokens[i].kind == Token::Kind::Name && tokens[i].text == before && !isCall)
            result.replace(tokens[i].position, before.size(), after);
    }
    return result;
}

} // namespace

QStringList clipsOf(const Machine& machine)
{
    QStringList clips;
    for (const State& state : machine.states) {
        if (state.directions.clips.isEmpty())
            clips.append(state.clip);
        for (const Facing& facing : state.directions.clips)
            clips.append(facing.clip);
    }
    for (const Variant& variant : machine.variants) {
        for (const QStringList& bound : variant.clips)
            clips += bound;
    }
    return clips;
}

void replaceClip(Machine& machine, const QString& before, const QString& after)
{
    if (!clipsOf(machine).contains(before))
        return;
    for (State& state : machine.states) {
        if (state.clip == before)
            state.clip = after;
        for (Facing& facing : state.directions.clips) {
            if (facing.clip == before)
                facing.clip = after;
        }
    }
    for (Variant& variant : machine.variants) {
        for (QStringList& bound : variant.clips)
            std::replace(bound.begin(), bound.end(), before, after);
    }
}

QStringList groupsOf(const Machine& machine)
{
    QStringList groups;
    for (const State& state : machine.states) {
        if (!state.group.isEmpty())
            groups.append(state.group);
    }
    groups.removeDuplicates();
    return groups;
}

void renameState(Machine& machine, Id state, const QString& name)
{
    modify(machine.states, state, [&](State& renamed) {
        const QString before = std::exchange(renamed.name, name);
        if (machine.initial == before)
            machine.initial = name;
        replaceInRules(machine, before, name);
        for (Rule& rule : machine.rules) {
            if (rule.to == before)
                rule.to = name;
        }
    });
}

void removeState(Machine& machine, Id state)
{
    const qsizetype index = indexOfId(machine.states, state);
    if (index < 0)
        return;
    const State removed = machine.states.takeAt(index);
    if (machine.initial == removed.name)
        machine.initial.clear();
    const bool groupIsGone = !groupsOf(machine).contains(removed.group);
    for (Rule& rule : machine.rules) {
        rule.from.removeIf([&](const QString& name) {
            return name == removed.name || (groupIsGone && name == removed.group);
        });
    }
    machine.rules.removeIf([&](const Rule& rule) { return rule.to == removed.name || rule.from.isEmpty(); });
}

void setGroup(Machine& machine, Id state, const QString& group)
{
    modify(machine.states, state, [&](State& moved) {
        const QString before = std::exchange(moved.group, group);
        if (!before.isEmpty() && !groupsOf(machine).contains(before))
            replaceInRules(machine, before, group.isEmpty() ? moved.name : group);
    });
}

void renameParameter(Machine& machine, Id parameter, const QString& name)
{
    modify(machine.parameters, parameter, [&](Parameter& renamed) {
        const QString before = std::exchange(renamed.name, name);
        for (Rule& rule : machine.rules)
            rule.when = renamedIn(rule.when, before, name);
    });
}

} // namespace cel
