#include "document/change.h"

#include <QHash>

namespace cel {
namespace {

template <class Item>
bool compare(const QList<Item>& before, const QList<Item>& after, QSet<Id>& changed)
{
    // Lists that share their contents compare at once, and so do the lists within untouched items.
    if (before == after)
        return false;
    QHash<Id, const Item*> unmatched;
    for (const Item& item : before)
        unmatched.insert(item.id, &item);
    for (const Item& item : after) {
        const Item* old = unmatched.take(item.id);
        if (old == nullptr || *old != item)
            changed.insert(item.id);
    }
    for (const Item* removed : std::as_const(unmatched))
        changed.insert(removed->id);
    return true;
}

bool haveSameCues(const Clip& a, const Clip& b)
{
    const auto areAlike = [](const Key& x, const Key& y) {
        return x.id == y.id && x.events == y.events && x.windows == y.windows;
    };
    return a.id == b.id && a.name == b.name && a.windows == b.windows &&
           (a.keys.isSharedWith(b.keys) || std::ranges::equal(a.keys, b.keys, areAlike));
}

} // namespace

Change Change::between(const Project& before, const Project& after)
{
    Change change;
    change.sources = compare(before.sources, after.sources, change.ids);
    change.clips = compare(before.clips, after.clips, change.ids);
    change.machines = compare(before.machines, after.machines, change.ids);
    change.details
        .setFlag(Topic::ClipNames,
                 change.clips && !std::ranges::equal(before.clips, after.clips, {}, &Clip::name, &Clip::name))
        .setFlag(Topic::Cues, change.clips && !std::ranges::equal(before.clips, after.clips, haveSameCues))
        .setFlag(Topic::TickRate, before.tickRate != after.tickRate)
        .setFlag(Topic::Events, before.events != after.events)
        .setFlag(Topic::Marks, before.marks != after.marks)
        .setFlag(Topic::Skins, before.skins != after.skins)
        .setFlag(Topic::Characters, before.characters != after.characters)
        .setFlag(Topic::Exports, before.exports != after.exports);
    return change;
}

Topics Change::topics(const Selection& selection) const
{
    const auto hasChanged = [this](Id item) { return ids.contains(item); };
    return (details | Topic::Anything)
        .setFlag(Topic::Art, sources)
        .setFlag(Topic::Clips, clips)
        .setFlag(Topic::Machines, machines)
        .setFlag(Topic::SelectedSource, sources) // Its frames' names depend on the other sources.
        .setFlag(Topic::SelectedClips, std::ranges::any_of(selection.clips, hasChanged))
        .setFlag(Topic::SelectedMachine, hasChanged(selection.machine));
}

bool Change::affectsAllClips() const
{
    return sources || details.testAnyFlags(Topic::TickRate | Topic::Events | Topic::Marks);
}

bool Change::affectsEvents() const
{
    return machines || details.testAnyFlags(Topic::Cues | Topic::Events);
}

Topics topicsBetween(const Selection& before, const Selection& after)
{
    return Topics(Topic::Anything)
        .setFlag(Topic::SelectedSource, before.source != after.source)
        .setFlag(Topic::SelectedFrames, before.frames != after.frames)
        .setFlag(Topic::SelectedClips, before.clip != after.clip || before.clips != after.clips)
        .setFlag(Topic::SelectedKeys, before.keys != after.keys)
        .setFlag(Topic::SelectedMark, before.mark != after.mark)
        .setFlag(Topic::SelectedMachine, before.machine != after.machine)
        .setFlag(Topic::SelectedCharacter, before.character != after.character ||
                                               before.characterPart != after.characterPart ||
                                               before.skin != after.skin)
        .setFlag(Topic::SelectedPart, before.part != after.part);
}

} // namespace cel
