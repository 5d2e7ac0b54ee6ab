#include "document/selection.h"

#include "art/art.h"
#include "model/mark_edits.h"

#include <QSet>

namespace cel {
namespace {

template <class Item>
Id existingOrFirst(const QList<Item>& items, Id id)
{
    return items.isEmpty() ? Id() : items[std::max<qsizetype>(indexOfId(items, id), 0)].id;
}

} // namespace

Selection pruned(Selection selection, const Project& project, const Art& art)
{
    selection.source = existingOrFirst(project.sources, selection.source);
    selection.frames.removeIf([&](const QString& name) { return art.sourceOf(name) != selection.source; });

    selection.clip = existingOrFirst(project.clips, selection.clip);
    selection.clips.removeIf([&](Id clip) { return indexOfId(project.clips, clip) < 0; });
    if (!selection.clips.contains(selection.clip))
        selection.clips = selection.clip ? QList{selection.clip} : QList<Id>();
    const QSet<Id> wantedKeys(selection.keys.cbegin(), selection.keys.cend());
    selection.keys.clear();
    if (const Clip* clip = findById(project.clips, selection.clip)) {
        for (const Key& key : clip->keys) {
            if (wantedKeys.contains(key.id))
                selection.keys.append(key.id);
        }
        if (selection.keys.isEmpty() && !clip->keys.isEmpty())
            selection.keys.append(clip->keys.first().id);
    }
    const Clip* shown = findById(project.clips, selection.clip);
    const auto showsMark = [&](const Key& key) { return shows(*shown, key, selection.mark); };
    if (selection.mark && (shown == nullptr || std::ranges::none_of(shown->keys, showsMark)))
        selection.mark = {};

    selection.machine = existingOrFirst(project.machines, selection.machine);
    const Machine* machine = findById(project.machines, selection.machine);
    const auto holdsPart = [&](const auto& items) { return indexOfId(items, selection.part) >= 0; };
    if (machine == nullptr ||
        !(holdsPart(machine->parameters) || holdsPart(machine->states) || holdsPart(machine->rules)))
        selection.part = {};

    const Character* character = findById(project.characters, selection.character);
    if (character == nullptr)
        selection.character = {};
    if (character == nullptr || findById(character->parts, selection.characterPart) == nullptr)
        selection.characterPart = {};
    if (findById(project.skins, selection.skin) == nullptr)
        selection.skin = {};
    return selection;
}

} // namespace cel
