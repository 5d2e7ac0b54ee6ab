#include "import/machine_merge.h"

#include "import/clip_merge.h"
#include "model/condition_tokens.h"
#include "model/machine_edits.h"

namespace cel {
namespace {

template <class Item, class... Members>
void takeUneditedFields(Item& ours, const Item& was, const Item& is, Members... members)
{
    ((ours.*members = ours.*members == was.*members ? is.*members : ours.*members), ...);
}

template <class Item>
bool areSameButForId(Item a, const Item& b)
{
    a.id = b.id;
    return a == b;
}

template <class Item>
QHash<QString, const Item*> itemsByName(const QList<Item>& items)
{
    QHash<QString, const Item*> named;
    for (const Item& item : items)
        named.insert(item.name, &item);
    return named;
}

/// `mergeItem(ours, was, is)` changes the first. `mustStay(ours, was)` is asked of what the source dropped.
template <class Item, class Merge, class Stay>
QList<Item> mergedItems(const QList<Item>& ours, const QList<Item>& was, const QList<Item>& is,
                        const Merge& mergeItem, const Stay& mustStay)
{
    const auto old = itemsByName(was);
    const auto fresh = itemsByName(is);
    const auto own = itemsByName(ours);
    QList<Item> items;
    for (Item item : ours) {
        const Item* base = old.value(item.name);
        if (base != nullptr && fresh.contains(item.name))
            mergeItem(item, *base, *fresh.value(item.name));
        if (base == nullptr || fresh.contains(item.name) || mustStay(item, *base))
            items.append(item);
    }
    const auto isNew = [&](const Item& item) { return !old.contains(item.name) && !own.contains(item.name); };
    const auto sharedOrder = [&](const QList<Item>& list) {
        QStringList names = namesOf(list);
        names.removeIf([&](const QString& name) { return !old.contains(name) || !own.contains(name); });
        return names;
    };
    if (sharedOrder(ours) != sharedOrder(was))
        return interleaved(items, is, isNew);
    const auto kept = itemsByName(items);
    QList<Item> ordered;
    for (const Item& item : is) {
        if (kept.contains(item.name) || isNew(item))
            ordered.append(*kept.value(item.name, &item));
    }
    return interleaved(ordered, items, [](const Item&) { return true; });
}

/// Old name and new, for each item that has gone while one like it has come.
template <class Item, class Alike>
QList<std::pair<QString, QString>> renamesBetween(const QList<Item>& before, const QList<Item>& after,
                                                  const Alike& areAlike)
{
    const auto old = itemsByName(before);
    const auto present = itemsByName(after);
    QList<qsizetype> come;
    for (qsizetype index = 0; index < after.size(); ++index) {
        if (!old.contains(after[index].name))
            come.append(index);
    }
    QList<std::pair<QString, QString>> renames;
    for (qsizetype index = 0; index < before.size(); ++index) {
        const auto isIt = [&](qsizetype other) { return areAlike(index, other); };
        const auto found =
            present.contains(before[index].name) ? come.end() : std::ranges::find_if(come, isIt);
        if (found != come.end())
            renames.append({before[index].name, after[come.takeAt(found - come.begin())].name});
    }
    return renames;
}

void renameGroupsAsIn(const Machine& renamer, Machine& base, Machine& other)
{
    const QStringList present = groupsOf(renamer);
    const auto states = itemsByName(renamer.states);
    for (const QString& group : groupsOf(base)) {
        const State* member = states.value(statesCoveredBy(base, group).value(0));
        if (present.contains(group) || member == nullptr || member->group.isEmpty() ||
            groupsOf(base).contains(member->group))
            continue;
        renameGroup(base, group, member->group);
        if (freeStateName(other, member->group) == member->group)
            renameGroup(other, group, member->group);
    }
}

/// For each parameter, the places where it is read, told in a way that no parameter's name comes into.
QHash<QString, QSet<QString>> jobsOfParameters(const Machine& machine)
{
    QHash<QString, QSet<QString>> jobs;
    for (const State& state : machine.states) {
        jobs[state.speedParameter].insert("speed " + state.name);
        jobs[state.directions.x].insert("x " + state.name);
        jobs[state.directions.y].insert("y " + state.name);
    }
    for (const Rule& rule : machine.rules) {
        const QList<Token> tokens = tokenize(rule.when);
        QString outline = rule.from.join(u'\n') + u'\t' + rule.to + u'\t';
        for (const Token& token : tokens)
            outline += token.kind == Token::Kind::Name ? QStringView(u"_") : token.text;
        const QString digest = QString::number(qHash(outline)) + u' ';
        for (qsizetype index = 0; index < tokens.size(); ++index)
            jobs[tokens[index].text.toString()].insert(digest + QString::number(index));
    }
    return jobs;
}

/// Makes in `base` and `other` the renames that lead from `base` to `renamer`.
void renameAsIn(const Machine& renamer, Machine& base, Machine& other)
{
    const auto playAlike = [&](qsizetype before, qsizetype after) {
        return clipsOf(base.states.at(before)) == clipsOf(renamer.states[after]);
    };
    for (const auto& [before, after] : renamesBetween(base.states, renamer.states, playAlike)) {
        for (Machine* machine : {&base, &other}) {
            if (freeStateName(*machine, after) == after)
                renameState(*machine, idOfNamed(machine->states, before), after);
        }
    }
    renameGroupsAsIn(renamer, base, other);
    const QHash<QString, QSet<QString>> oldJobs = jobsOfParameters(base);
    const QHash<QString, QSet<QString>> newJobs = jobsOfParameters(renamer);
    const auto doOneJob = [&](qsizetype before, qsizetype after) {
        const Parameter& old = base.parameters.at(before);
        const Parameter& present = renamer.parameters[after];
        return old.type == present.type && oldJobs.value(old.name).intersects(newJobs.value(present.name));
    };
    for (const auto& [before, after] : renamesBetween(base.parameters, renamer.parameters, doOneJob)) {
        for (Machine* machine : {&base, &other}) {
            if (findNamed(machine->parameters, after) == nullptr)
                renameParameter(*machine, idOfNamed(machine->parameters, before), after);
        }
    }
}

/// Makes in both the removals of states and groups that the user has made, which changed rules too.
void removeAsIn(const Machine& ours, Machine& was, Machine& is)
{
    const auto own = itemsByName(ours.states);
    for (const QString& name : namesOf(was.states)) {
        for (Machine* machine : {&was, &is}) {
            if (!own.contains(name))
                removeState(*machine, idOfNamed(machine->states, name));
        }
    }
    const QStringList groups = groupsOf(ours);
    for (const QString& group : groupsOf(was)) {
        for (Machine* machine : {&was, &is}) {
            if (!groups.contains(group))
                removeGroup(*machine, group);
        }
    }
}

/// A rule, under the name that it shares with its other versions.
struct TracedRule {
    QString name;
    Rule rule;
};

/// Names each rule after the one of `base` that it is most like: the same in where it leads from, where it
/// leads and when, or else in two of those. A condition that begins alike is nearer than one that does not.
QList<TracedRule> traced(const QList<Rule>& rules, const QList<Rule>& base)
{
    const auto traitsOf = [](const Rule& rule, const QList<qsizetype>& ignored) {
        QStringList traits{rule.from.join(u'\n'), rule.to, rule.when, rule.when.section(u' ', 0, 0)};
        for (qsizetype index = 0; index < traits.size(); ++index)
            traits[index] = ignored.contains(index) ? QString() : traits[index];
        return traits;
    };
    QList<TracedRule> result;
    for (const Rule& rule : rules)
        result.append({{}, rule});
    QSet<qsizetype> taken;
    for (const QList<qsizetype>& ignored : QList<QList<qsizetype>>{{}, {2}, {2, 3}, {0}, {1}}) {
        QHash<QStringList, QList<qsizetype>> free;
        for (qsizetype index = 0; index < base.size(); ++index) {
            if (!taken.contains(index))
                free[traitsOf(base[index], ignored)].append(index);
        }
        for (TracedRule& each : result) {
            if (QList<qsizetype>& like = free[traitsOf(each.rule, ignored)];
                each.name.isEmpty() && !like.isEmpty()) {
                each.name = QString::number(like.first());
                taken.insert(like.takeFirst());
            }
        }
    }
    // A rule that both sides have added is one rule.
    QHash<QString, int> counts;
    for (TracedRule& each : result) {
        const QString traits = traitsOf(each.rule, {}).join(u'\t');
        each.name = each.name.isEmpty() ? traits + QString::number(counts[traits]++) : each.name;
    }
    return result;
}

QList<Rule> mergedRules(const Machine& ours, const Machine& was, const Machine& is)
{
    const auto mergeRule = [](TracedRule& own, const TracedRule& old, const TracedRule& fresh) {
        takeUneditedFields(own.rule, old.rule, fresh.rule, &Rule::from, &Rule::except, &Rule::to, &Rule::when,
                           &Rule::restart, &Rule::keepPhase);
    };
    const auto isEdited = [](const TracedRule& own, const TracedRule& old) {
        return !areSameButForId(own.rule, old.rule);
    };
    QList<Rule> rules;
    for (const TracedRule& each : mergedItems(traced(ours.rules, was.rules), traced(was.rules, was.rules),
                                              traced(is.rules, was.rules), mergeRule, isEdited))
        rules.append(each.rule);
    return rules;
}

QSet<QString> statesNamedIn(const Machine& machine)
{
    QStringList names{machine.initial};
    for (const Rule& rule : machine.rules)
        names << rule.from << rule.except << rule.to;
    for (const Variant& variant : machine.variants)
        names << variant.clips.keys();
    return {names.begin(), names.end()};
}

QSet<QString> parametersReadBy(const Machine& machine)
{
    QSet<QString> names;
    for (const State& state : machine.states)
        names += {state.speedParameter, state.directions.x, state.directions.y};
    for (const Rule& rule : machine.rules) {
        for (const Token& token : tokenize(rule.when))
            names.insert(token.text.toString());
    }
    return names;
}

} // namespace

Machine machineWithoutIds(Machine machine)
{
    machine.id = {};
    for (Parameter& parameter : machine.parameters)
        parameter.id = {};
    for (State& state : machine.states)
        state.id = {};
    for (Rule& rule : machine.rules)
        rule.id = {};
    return machine;
}

Machine mergeMachine(Machine ours, Machine was, Machine is)
{
    renameAsIn(is, was, ours);
    renameAsIn(ours, was, is);
    removeAsIn(ours, was, is);
    const QSet<QString> readBefore = parametersReadBy(ours);
    takeUneditedFields(ours, was, is, &Machine::initial);
    takeUneditedFields(ours.playground, was.playground, is.playground, &Playground::feeds);
    ours.rules = mergedRules(ours, was, is);

    const QSet<QString> named = statesNamedIn(ours);
    const auto mergeState = [](State& own, const State& old, const State& fresh) {
        takeUneditedFields(own, old, fresh, &State::clip, &State::speed, &State::group,
                           &State::speedParameter, &State::isFinal);
        takeUneditedFields(own.directions, old.directions, fresh.directions, &Directions::x, &Directions::y,
                           &Directions::clips);
    };
    const QSet<QString> groups = [&] {
        const QStringList present = groupsOf(is);
        return QSet<QString>(present.begin(), present.end());
    }();
    ours.states =
        mergedItems(ours.states, was.states, is.states, mergeState, [&](const State& own, const State& old) {
            // A state may have become a group of its name.
            return !groups.contains(own.name) && (named.contains(own.name) || !areSameButForId(own, old));
        });
    ours.layout.removeIf([&](QMap<QString, QPoint>::iterator node) {
        return findNamed(was.states, node.key()) != nullptr && findNamed(ours.states, node.key()) == nullptr;
    });

    const QSet<QString> read = parametersReadBy(ours);
    // One that the user removed comes back if the source has found a use for it.
    was.parameters.removeIf([&](const Parameter& it) {
        return read.contains(it.name) && !readBefore.contains(it.name) &&
               findNamed(ours.parameters, it.name) == nullptr;
    });
    const auto mergeParameter = [](Parameter& own, const Parameter& old, const Parameter& fresh) {
        takeUneditedFields(own, old, fresh, &Parameter::type, &Parameter::initial, &Parameter::bufferMs);
    };
    ours.parameters = mergedItems(ours.parameters, was.parameters, is.parameters, mergeParameter,
                                  [&](const Parameter& own, const Parameter& old) {
                                      return read.contains(own.name) || !areSameButForId(own, old);
                                  });
    return ours;
}

} // namespace cel
