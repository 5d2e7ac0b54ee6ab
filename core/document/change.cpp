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

} // namespace

Change Change::between(const Project& before, const Project& after)
{
    Change change;
    change.sources = compare(before.sources, after.sources, change.ids);
    change.clips = compare(before.clips, after.clips, change.ids);
    change.machines = compare(before.machines, after.machines, change.ids);
    change.settings = before.tickRate != after.tickRate || before.events != after.events ||
                      before.marks != after.marks || before.exports != after.exports;
    return change;
}

} // namespace cel
