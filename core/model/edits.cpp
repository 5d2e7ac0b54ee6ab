#include "model/edits.h"

#include "base/folder_above.h"
#include "model/character_edits.h"
#include "model/opponents.h"
#include "model/recolor_names.h"
#include "model/trace_edits.h"

#include <QSet>

namespace cel {

QList<Key> keysOf(const QStringList& frames)
{
    QList<Key> keys;
    for (const QString& frame : frames)
        keys.append({.frame = frame});
    return keys;
}

QList<Id> idsOf(const QList<Key>& keys)
{
    QList<Id> ids;
    for (const Key& key : keys)
        ids.append(key.id);
    return ids;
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
    const QHash<QString, QString> all = withRecoloredNames(project, names);
    const auto renameIn = [&](QList<Clip>& clips) {
        for (Clip& clip : clips) {
            for (Key& key : clip.keys)
                key.frame = all.value(key.frame, key.frame);
        }
    };
    renameIn(project.clips);
    for (Source& source : project.sources) {
        renameIn(source.tags);
        for (FrameRecord& record : source.frames)
            record.name = all.value(record.name, record.name);
    }
    for (Skin& skin : project.skins) {
        const QMap<QString, QString> frames = std::exchange(skin.frames, {});
        for (auto pair = frames.begin(); pair != frames.end(); ++pair)
            skin.frames.insert(all.value(pair.key(), pair.key()), all.value(*pair, *pair));
    }
    for (Machine& machine : project.machines) {
        renameInTraces(machine, u"frame", all);
        for (Rule& rule : machine.rules) {
            for (MovedKey& moved : rule.movedKeys)
                moved.frame = all.value(moved.frame, moved.frame);
        }
    }
}

void removeSource(Project& project, Id source)
{
    const qsizetype index = indexOfId(project.sources, source);
    if (index < 0)
        return;
    setKnown(project, project.sources.at(index).path, true);
    const Source removed = project.sources.takeAt(index);
    const QString& name = removed.name;
    // The file's other layers remember it, or it would come back as a new one.
    for (Source& other : project.sources) {
        if (!removed.layer.isEmpty() && !other.layer.isEmpty() && other.path == removed.path)
            other.layers.insert(removed.layer, false);
    }
    for (Clip& clip : project.clips) {
        if (clip.link.source == name)
            clip.link = {};
    }
    for (Machine& machine : project.machines) {
        if (machine.link.source == name)
            machine.link = {};
    }
    // A skin that had nothing else goes with it.
    QList<Id> emptied;
    for (Skin& skin : project.skins) {
        const auto isGone = [&](QMap<QString, QString>::iterator pair) {
            return pair.key() == name || *pair == name;
        };
        if (skin.sources.removeIf(isGone) > 0 && skin.sources.isEmpty() && skin.frames.isEmpty())
            emptied.append(skin.id);
    }
    for (const Id skin : std::as_const(emptied))
        removeSkin(project, skin);
    // Its recolours have no art without it.
    for (const Source& other : QList(project.sources)) {
        if (!name.isEmpty() && other.recolors == name)
            removeSource(project, other.id);
    }
}

void setKnown(Project& project, const QString& path, bool isKnown)
{
    const QString name = path.section(u'/', -1);
    for (SourceFolder& folder : project.folders) {
        if (folder.path != folderAbove(path))
            continue;
        folder.known.removeAll(name);
        if (isKnown)
            folder.known.insert(
                std::lower_bound(folder.known.cbegin(), folder.known.cend(), name, naturalLess), name);
    }
}

void renameClip(Project& project, Id clip, const QString& name)
{
    modify(project.clips, clip, [&](Clip& renamed) {
        const QString before = std::exchange(renamed.name, name);
        for (Machine& machine : project.machines)
            replaceClip(machine, before, name);
        for (Character& character : project.characters) {
            for (CharacterPart& part : character.parts)
                part.clip = part.clip == before ? name : part.clip;
        }
        for (MarkStyle& mark : project.marks) {
            if (mark.clip == before)
                mark.clip = name;
        }
        for (Event& event : project.events) {
            if (event.effect == before)
                event.effect = name;
        }
        chooseSuccessors(project, before, {name});
    });
}

void renameMachine(Project& project, Id machine, const QString& name)
{
    const Machine* found = findById(project.machines, machine);
    if (found == nullptr)
        return;
    const QString before = found->name;
    editMachine(project, machine, [&](Machine& renamed) { renamed.name = name; });
    chooseSuccessors(project, before, {name});
}

void chooseSuccessors(Project& project, const QString& part, const QStringList& successors)
{
    const auto isEmpty = [&now = std::as_const(project)](const QString& folder) {
        const auto isWithin = [&](const auto& item) {
            return item.name.startsWith(folder) && (item.name == folder || item.name[folder.size()] == u'/');
        };
        const auto hasFrames = [&](const Source& source) {
            return std::ranges::any_of(source.frames, isWithin);
        };
        return std::ranges::none_of(now.clips, isWithin) && std::ranges::none_of(now.machines, isWithin) &&
               std::ranges::none_of(now.characters, isWithin) && std::ranges::none_of(now.sources, hasFrames);
    };
    for (ExportTarget& target : project.exports) {
        const qsizetype index = target.only.indexOf(part);
        if (index < 0)
            continue;
        QStringList chosen = QStringList{part} + successors;
        chosen.removeIf(isEmpty);
        if (!chosen.isEmpty())
            target.only = target.only.first(index) + chosen + target.only.sliced(index + 1);
        target.only.removeDuplicates();
    }
}

Id duplicateClip(Project& project, Id clip)
{
    const qsizetype index = indexOfId(project.clips, clip);
    if (index < 0)
        return {};
    Clip copy = project.clips.at(index);
    copy.id = Id::next();
    copy.name = freeName(project.clips, copy.name);
    copy.link = {};
    for (Key& key : copy.keys)
        key.id = Id::next();
    project.clips.insert(index + 1, copy);
    return copy.id;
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

void reverseKeys(Clip& clip, const QList<Id>& keys)
{
    const QSet<Id> chosen(keys.begin(), keys.end());
    QList<Key> reversed = clip.keys;
    reversed.removeIf([&](const Key& key) { return !chosen.contains(key.id); });
    for (Key& key : clip.keys) {
        if (chosen.contains(key.id))
            key = reversed.takeLast();
    }
}

void renameEvent(Project& project, const QString& before, const QString& after)
{
    const auto renameIn = [&](auto& named) {
        for (auto& item : named) {
            if (item.name == before)
                item.name = after;
        }
    };
    if (before != after && findNamed(project.events, after) != nullptr)
        project.events.removeIf([&](const Event& event) { return event.name == before; });
    renameIn(project.events);
    for (Clip& clip : project.clips) {
        for (Key& key : clip.keys)
            renameIn(key.events);
    }
    for (Machine& machine : project.machines) {
        for (Rule& rule : machine.rules)
            renameIn(rule.events);
        renameInTraces(machine, u"notices", {{"event:" + before, "event:" + after}});
    }
}

void setEventSound(Project& project, const QString& event, const QString& path)
{
    editEntry(project.events, event, [&](Event& entry) {
        entry.sound = path;
        entry.volume = path.isEmpty() ? 1 : entry.volume;
    });
}

QStringList eventNames(const Project& project)
{
    QStringList names = namesOf(project.events);
    const auto addFrom = [&](const auto& holders) {
        for (const auto& holder : holders) {
            for (const Cue& cue : holder.events)
                names.append(cue.name);
        }
    };
    for (const Clip& clip : project.clips)
        addFrom(clip.keys);
    for (const Machine& machine : project.machines)
        addFrom(machine.rules);
    names.removeDuplicates();
    std::sort(names.begin(), names.end(), naturalLess);
    return names;
}

} // namespace cel
