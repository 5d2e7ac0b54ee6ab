// Edits that touch more than one value. Each changes the copy that it is given, and does no I/O.
#pragma once

#include "base/text.h"
#include "model/machine_edits.h"
#include "model/project.h"

namespace cel {

template <class Item>
QString freeName(const QList<Item>& items, const QString& wanted)
{
    return uniqueName(wanted, [&](const QString& name) { return findNamed(items, name) != nullptr; });
}

template <class Item>
void removeById(QList<Item>& items, Id id)
{
    if (const qsizetype index = indexOfId(items, id); index >= 0)
        items.removeAt(index);
}

/// Changes the project's entry for an event or a mark. A name with only defaults has no entry.
template <class Entry, class Function>
void editEntry(QList<Entry>& entries, const QString& name, const Function& change)
{
    if (findNamed(entries, name) == nullptr)
        entries.append({name});
    for (Entry& entry : entries) {
        if (entry.name == name)
            change(entry);
    }
    entries.removeIf([&](const Entry& entry) { return entry == Entry{name}; });
}

QList<Key> keysOf(const QStringList& frames);
QList<Id> idsOf(const QList<Key>& keys);

/// The clip with no ids, so that two readings of a source compare equal.
Clip withoutIds(Clip clip);

/// `names` maps old to new. Updates the records, the keys that show them, and saved traces.
void renameFrames(Project& project, const QHash<QString, QString>& names);
/// Its clips stay, and are no longer linked. Skins no longer name it.
void removeSource(Project& project, Id source);
/// Adds the file at this absolute path to its SourceFolder's `known` list, or removes it. Does nothing if the
/// project has no such folder.
void setKnown(Project& project, const QString& path, bool isKnown);

/// Updates the states that play it, and the export targets that chose it.
void renameClip(Project& project, Id clip, const QString& name);
void renameMachine(Project& project, Id machine, const QString& name);
/// After a rename, adds `successors` to the `only` of each export target that lists `part`. `part` stays
/// listed if anything is still in it, as frames may be.
void chooseSuccessors(Project& project, const QString& part, const QStringList& successors);
/// Adds a copy after it, which follows no source, and returns the copy's id.
Id duplicateClip(Project& project, Id clip);
/// Drops an intro that the new wrap cannot have.
void setWrap(Clip& clip, Wrap wrap);
/// Moves the keys, in their order, to just before the key now at `gap`.
void moveKeys(Clip& clip, const QList<Id>& keys, qsizetype gap);
void insertKeys(Clip& clip, const QList<Key>& keys, qsizetype gap);
void removeKeys(Clip& clip, const QList<Id>& keys);
/// Reverses the order of these keys, leaving the others where they are.
void reverseKeys(Clip& clip, const QList<Id>& keys);

/// Renames every use of the event. If the new name is in use the two merge, keeping its sound if it has one.
void renameEvent(Project& project, const QString& before, const QString& after);
/// `path` is absolute, or empty for none.
void setEventSound(Project& project, const QString& event, const QString& path);
/// Every event that is used or has a sound, in natural order.
QStringList eventNames(const Project& project);

} // namespace cel
