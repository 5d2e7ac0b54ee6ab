#include "model/machine_edits.h"

#include "base/text.h"
#include "model/condition_tokens.h"
#include "model/playground_spelling.h"
#include "model/trace_edits.h"

namespace cel {
namespace {

void replaceName(QStringList& names, const QString& before, const QString& after)
{
    if (names.contains(before)) {
        std::replace(names.begin(), names.end(), before, after);
        names.removeDuplicates();
    }
}

void replaceInRules(Machine& machine, const QString& before, const QString& after)
{
    for (Rule& rule : machine.rules) {
        replaceName(rule.from, before, after);
        replaceName(rule.except, before, after);
    }
}

bool standsFor(const QString& name, const State& state)
{
    return name == anyState || name == state.name || (!name.isEmpty() && name == state.group);
}

bool anyStandsFor(const QStringList& names, const State& state)
{
    return std::ranges::any_of(names, [&](const QString& name) { return standsFor(name, state); });
}

/// Whether the rule would leave or restart the state only because it comes from `*` or from a group.
bool sweepsAway(const Rule& rule, const State& state)
{
    return covers(rule, state) && !rule.from.contains(state.name) && (rule.to != state.name || rule.restart);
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

template <class Value>
void renameKey(QMap<QString, Value>& map, const QString& before, const QString& after)
{
    if (map.contains(before))
        map.insert(after, map.take(before));
}

void forEachInput(Machine& machine, const std::function<void(RecordedInput&)>& change)
{
    // Those of a character are shared with other machines, and editMachine() sees to them.
    for (SavedScenario& scenario : machine.scenarios) {
        if (scenario.character.isEmpty())
            std::for_each(scenario.inputs.begin(), scenario.inputs.end(), change);
    }
}

template <class Item>
QList<Item> resampled(const QList<Item>& directions, qsizetype count)
{
    QList<Item> result;
    for (qsizetype index = 0; index < count; ++index) {
        const qsizetype below = index * directions.size() / count;
        const qsizetype above = (below + 1) % directions.size();
        // Between two old directions, the one that is more to the side suits better.
        const bool isExact = index * directions.size() % count == 0;
        const bool isLeftward = 4 * index > count && 4 * index < 3 * count;
        const qsizetype side = isLeftward ? directions.size() / 2 : 0;
        result.append(directions[!isExact && above == side ? above : below]);
    }
    return result;
}

} // namespace

QStringList clipsOf(const State& state)
{
    QStringList clips;
    for (const Facing& facing : state.directions.clips)
        clips.append(facing.clip);
    return clips.isEmpty() ? QStringList{state.clip} : clips;
}

QStringList clipsOf(const Variant& variant)
{
    QStringList clips;
    for (const QStringList& bound : variant.clips)
        clips += bound;
    return clips;
}

QStringList clipsOf(const Machine& machine)
{
    QStringList clips;
    for (const State& state : machine.states)
        clips += clipsOf(state);
    for (const Variant& variant : machine.variants)
        clips += clipsOf(variant);
    return clips;
}

void replaceClip(Machine& machine, const QString& before, const QString& after)
{
    const auto showsIt = [&](const Prop& prop) { return prop.clip == before; };
    const auto isSolo = [](const SavedScenario& scenario) {
        return scenario.opponents.isEmpty() && scenario.character.isEmpty();
    };
    if (!clipsOf(machine).contains(before) && std::ranges::all_of(std::as_const(machine.scenarios), isSolo) &&
        std::ranges::none_of(std::as_const(machine.playground.props), showsIt))
        return;
    for (Prop& prop : machine.playground.props) {
        if (showsIt(prop))
            prop.clip = after;
    }
    renameInTraces(machine, u"clip", {{before, after}});
    for (Rule& rule : machine.rules) {
        for (MovedKey& moved : rule.movedKeys)
            moved.clip = moved.clip == before ? after : moved.clip;
    }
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

QStringList statesCoveredBy(const Machine& machine, const QString& name)
{
    QStringList states;
    for (const State& state : machine.states) {
        if (standsFor(name, state))
            states.append(state.name);
    }
    return states;
}

bool covers(const Rule& rule, const State& state)
{
    return anyStandsFor(rule.from, state) && !anyStandsFor(rule.except, state);
}

QString initialStateOf(const Machine& machine)
{
    return machine.initial.isEmpty() && !machine.states.isEmpty() ? machine.states.first().name
                                                                  : machine.initial;
}

QString freeStateName(const Machine& machine, const QString& wanted)
{
    const QStringList taken = namesOf(machine.states) + groupsOf(machine) + QStringList{anyState};
    return uniqueName(wanted, [&](const QString& name) { return taken.contains(name); });
}

void renameGroup(Machine& machine, const QString& before, const QString& after)
{
    for (State& state : machine.states) {
        if (state.group == before)
            state.group = after;
    }
    replaceInRules(machine, before, after);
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
        for (Variant& variant : machine.variants)
            renameKey(variant.clips, before, name);
        renameKey(machine.layout, before, name);
        forEachInput(machine, [&](RecordedInput& input) {
            if (!before.isEmpty() && input.jumpTo == before)
                input.jumpTo = name;
        });
        for (SavedScenario& scenario : machine.scenarios)
            renameStatesInTrace(scenario, 0, {{before, name}});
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
    machine.layout.remove(removed.name);
    for (Variant& variant : machine.variants)
        variant.clips.remove(removed.name);
    const bool groupIsGone = !groupsOf(machine).contains(removed.group);
    const auto isGone = [&](const QString& name) {
        return name == removed.name || (groupIsGone && name == removed.group);
    };
    for (Rule& rule : machine.rules) {
        rule.from.removeIf(isGone);
        rule.except.removeIf(isGone);
    }
    machine.rules.removeIf([&](const Rule& rule) { return rule.to == removed.name || rule.from.isEmpty(); });
}

void setGroup(Machine& machine, Id state, const QString& group)
{
    modify(machine.states, state, [&](State& moved) {
        const State before = moved;
        moved.group = group;
        const bool groupIsGone = !before.group.isEmpty() && !groupsOf(machine).contains(before.group);
        for (Rule& rule : machine.rules) {
            const bool wasSweptAway = sweepsAway(rule, before);
            if (groupIsGone) {
                replaceName(rule.from, before.group, group.isEmpty() ? moved.name : group);
                replaceName(rule.except, before.group, moved.name);
            }
            if (moved.isFinal && !wasSweptAway && sweepsAway(rule, moved))
                rule.except.append(moved.name);
        }
    });
}

void removeGroup(Machine& machine, const QString& group)
{
    const QStringList members = statesCoveredBy(machine, group);
    for (Rule& rule : machine.rules) {
        for (QStringList* names : {&rule.from, &rule.except}) {
            if (names->removeAll(group) > 0) {
                *names += members;
                names->removeDuplicates();
                tidyExceptions(machine, rule);
            }
        }
    }
    renameGroup(machine, group, {});
}

void renameParameter(Machine& machine, Id parameter, const QString& name)
{
    modify(machine.parameters, parameter, [&](Parameter& renamed) {
        const QString before = std::exchange(renamed.name, name);
        for (Rule& rule : machine.rules)
            rule.when = renamedIn(rule.when, before, name);
        for (State& state : machine.states) {
            for (QString* use : {&state.speedParameter, &state.directions.x, &state.directions.y}) {
                if (!before.isEmpty() && *use == before)
                    *use = name;
            }
        }
        Playground& playground = machine.playground;
        for (const Playground::Feed feed : playgroundFeeds) {
            if (fedParameter(playground, feed) == before)
                playground.feeds.insert(feed, name);
            if (playground.feeds.value(feed) == feedSpelling.of(feed))
                playground.feeds.remove(feed);
        }
        renameKey(playground.parameterKeys, before, name);
        forEachInput(machine, [&](RecordedInput& input) {
            renameKey(input.set, before, name);
            if (input.resume)
                renameKey(input.resume->values, before, name);
            std::replace(input.fire.begin(), input.fire.end(), before, name);
        });
    });
}

void removeParameter(Machine& machine, Id parameter)
{
    const qsizetype index = indexOfId(machine.parameters, parameter);
    if (index < 0)
        return;
    const QString name = machine.parameters.takeAt(index).name;
    machine.playground.parameterKeys.remove(name);
    forEachInput(machine, [&](RecordedInput& input) {
        input.set.remove(name);
        if (input.resume)
            input.resume->values.remove(name);
        input.fire.removeAll(name);
    });
    for (SavedScenario& scenario : machine.scenarios)
        scenario.inputs.removeIf(
            [](const RecordedInput& input) { return input == RecordedInput{input.tick}; });
}

void renameVariant(Machine& machine, Id variant, const QString& name)
{
    modify(machine.variants, variant, [&](Variant& renamed) {
        const QString before = std::exchange(renamed.name, name);
        forEachInput(machine, [&](RecordedInput& input) {
            if (input.variant == before)
                input.variant = name;
        });
    });
}

void setDirectionCount(Machine& machine, Id state, qsizetype count)
{
    modify(machine.states, state, [&](State& turned) {
        QList<Facing>& clips = turned.directions.clips;
        if (clips.isEmpty())
            clips = {{turned.clip}, {turned.clip, true}};
        turned.clip = count == 0 ? clips.constFirst().clip : turned.name;
        clips = resampled(clips, count);
        if (count == 0)
            turned.directions = {};
        else if (const double widest = 180.0 / static_cast<double>(count);
                 turned.directions.deadBand >= widest)
            turned.directions.deadBand = widest / 2;
        for (Variant& variant : machine.variants) {
            if (const QStringList bound = variant.clips.value(turned.name); bound.size() > 1)
                variant.clips.insert(turned.name, resampled(bound, std::max<qsizetype>(count, 1)));
        }
    });
}

QList<qsizetype> setFinal(Machine& machine, Id state, bool isFinal)
{
    QList<qsizetype> changed;
    modify(machine.states, state, [&](State& marked) {
        marked.isFinal = isFinal;
        for (qsizetype index = 0; index < machine.rules.size(); ++index) {
            Rule& rule = machine.rules[index];
            if (isFinal && sweepsAway(rule, marked)) {
                rule.except.append(marked.name);
                changed.append(index);
            } else if (!isFinal && rule.except.removeAll(marked.name) > 0) {
                changed.append(index);
            }
        }
    });
    return changed;
}

void spareFinalStates(const Machine& machine, Rule& rule, const Rule& before)
{
    for (const State& state : machine.states) {
        if (state.isFinal && sweepsAway(rule, state) && !sweepsAway(before, state))
            rule.except.append(state.name);
    }
}

void tidyExceptions(const Machine& machine, Rule& rule)
{
    QStringList kept = rule.from;
    kept.removeIf([&](const QString& name) { return rule.except.contains(name); });
    // A rule must come from somewhere, even if it then applies nowhere.
    if (!kept.isEmpty())
        rule.from = kept;
    rule.except.removeIf([&](const QString& name) {
        return std::ranges::none_of(machine.states, [&](const State& state) {
            return standsFor(name, state) && anyStandsFor(rule.from, state);
        });
    });
}

bool turnsItself(const Machine& machine)
{
    return std::ranges::any_of(machine.states,
                               [](const State& it) { return !it.directions.clips.isEmpty(); });
}

QString fedParameter(const Playground& playground, Playground::Feed feed)
{
    return playground.feeds.value(feed, feedSpelling.of(feed));
}

} // namespace cel
