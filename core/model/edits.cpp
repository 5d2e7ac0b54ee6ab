#include "model/edits.h"

#include "model/condition_tokens.h"

#include <QSet>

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

QList<Key> keysOf(const QStringList& frames)
{
    QList<Key> keys;
    for (const QString& frame : frames)
        keys.append({.frame = frame});
    return keys;
}

Clip withoutIds(Clip clip)
{
    clip.id = {};
    for (Key& key : clip.keys)
        key.id = {};
    return clip;
}

void renameFrames(Project& project, const QHash<QString, QString>& names)
{
    const auto renameIn = [&](QList<Clip>& clips) {
        for (Clip& clip : clips) {
            for (Key& key : clip.keys)
                key.frame = names.value(key.frame, key.frame);
        }
    };
    renameIn(project.clips);
    for (Source& source : project.sources) {
        renameIn(source.tags);
        for (FrameRecord& record : source.frames)
            record.name = names.value(record.name, record.name);
    }
}

void removeSource(Project& project, Id source)
{
    const qsizetype index = indexOfId(project.sources, source);
    if (index < 0)
        return;
    const QString name = project.sources.takeAt(index).name;
    for (Clip& clip : project.clips) {
        if (clip.link.source == name)
            clip.link = {};
    }
}

void renameClip(Project& project, Id clip, const QString& name)
{
    modify(project.clips, clip, [&](Clip& renamed) {
        const QString before = std::exchange(renamed.name, name);
        for (Machine& machine : project.machines) {
            for (State& state : machine.states) {
                if (state.clip == before)
                    state.clip = name;
            }
        }
    });
}

void setWrap(Clip& clip, Wrap wrap)
{
    clip.wrap = wrap;
    if (wrap != Wrap::Loop)
        clip.loopFrom = 0;
}

void moveKeys(Clip& clip, const QList<Id>& keys, qsizetype gap)
{
    const QSet<Id> moving(keys.begin(), keys.end());
    const auto moves = [&](const Key& key) { return moving.contains(key.id); };
    const auto first = clip.keys.begin();
    const auto middle = first + std::clamp<qsizetype>(gap, 0, clip.keys.size());
    std::stable_partition(first, middle, std::not_fn(moves));
    std::stable_partition(middle, clip.keys.end(), moves);
}

void insertKeys(Clip& clip, const QList<Key>& keys, qsizetype gap)
{
    if (clip.loopFrom > 0 && gap <= clip.loopFrom)
        clip.loopFrom += static_cast<int>(keys.size());
    clip.keys = clip.keys.first(gap) + keys + clip.keys.sliced(gap);
}

void removeKeys(Clip& clip, const QList<Id>& keys)
{
    const QSet<Id> going(keys.begin(), keys.end());
    const auto goes = [&](const Key& key) { return going.contains(key.id); };
    const qsizetype intro = std::clamp<qsizetype>(clip.loopFrom, 0, clip.keys.size());
    const qsizetype keptIntro = intro - std::count_if(clip.keys.cbegin(), clip.keys.cbegin() + intro, goes);
    clip.keys.removeIf(goes);
    clip.loopFrom = keptIntro < clip.keys.size() ? static_cast<int>(keptIntro) : 0;
}

void setEventSound(Project& project, const QString& event, const QString& path)
{
    if (findNamed(project.events, event) == nullptr)
        project.events.append({event});
    for (Event& entry : project.events) {
        if (entry.name == event)
            entry.sound = path;
    }
    project.events.removeIf([&](const Event& entry) { return entry == Event{event}; });
}

QStringList eventNames(const Project& project)
{
    QStringList names = namesOf(project.events);
    for (const Clip& clip : project.clips) {
        for (const Key& key : clip.keys)
            names += namesOf(key.events);
    }
    for (const Machine& machine : project.machines) {
        for (const Rule& rule : machine.rules)
            names += namesOf(rule.events);
    }
    names.removeDuplicates();
    std::sort(names.begin(), names.end(), naturalLess);
    return names;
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
