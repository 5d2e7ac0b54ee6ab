#pragma once

#include "model/project.h"

#include <QHash>
#include <QSet>

namespace cel {

/// Brings into the user's clip what its source has changed between `was` and `is`, wherever the user has
/// left that as it was. A key that the source has dropped goes only if the user never touched it and its
/// frame is not among the `lost`.
Clip mergeClip(const Clip& ours, const Clip& was, const Clip& is, const QSet<QString>& lost);

/// `items`, with each wanted one of `others` whose name they lack put after the item that it follows there.
template <class Item, class Wanted>
QList<Item> interleaved(const QList<Item>& items, const QList<Item>& others, const Wanted& wanted)
{
    QHash<QString, QList<Item>> followers;
    for (const Item& item : items)
        followers.insert(item.name, {});
    QList<Item> result;
    QList<Item>* run = &result;
    for (const Item& other : others) {
        if (const auto found = followers.find(other.name); found != followers.end())
            run = &*found;
        else if (wanted(other))
            run->append(other);
    }
    for (const Item& item : items)
        result << item << followers.take(item.name);
    return result;
}

} // namespace cel
