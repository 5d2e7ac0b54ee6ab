#pragma once

#include "model/project.h"

#include <QHash>
#include <QSet>

namespace cel {

/// A three-way merge: applies to `ours` what the source changed between `was` and `is`, except where the user
/// changed the same thing. A key that the source dropped is removed only if the user never edited it and its
/// frame is not among the `lost`.
Clip mergeClip(const Clip& ours, const Clip& was, const Clip& is, const QSet<QString>& lost);

/// `items`, plus each wanted one of `others` whose name is new, placed after the item that it follows in
/// `others`.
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
