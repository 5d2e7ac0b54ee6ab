#include "model/edits.h"

#include <QSet>

namespace cel {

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
        for (Machine& machine : project.machines)
            replaceClip(machine, before, name);
        for (MarkStyle& mark : project.marks) {
            if (mark.clip == before)
                mark.clip = name;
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

} // namespace cel
