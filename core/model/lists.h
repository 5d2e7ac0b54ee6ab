// Finding the parts of a project by id and by name.
#pragma once

#include "base/id.h"

#include <QStringList>

#include <algorithm>

namespace cel {

/// -1 if it is not there.
template <class Item>
qsizetype indexOfId(const QList<Item>& items, Id id)
{
    const auto found =
        std::find_if(items.begin(), items.end(), [id](const Item& item) { return item.id == id; });
    return found != items.end() ? found - items.begin() : -1;
}

/// Null if it is not there. The pointer lasts until the list changes.
template <class Item>
const Item* findById(const QList<Item>& items, Id id)
{
    const qsizetype index = indexOfId(items, id);
    return index >= 0 ? &items[index] : nullptr;
}

template <class Item>
const Item* findNamed(const QList<Item>& items, const QString& name)
{
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
    return found != items.end() ? &*found : nullptr;
}

/// False if it is not there.
template <class Item>
Id idOfNamed(const QList<Item>& items, const QString& name)
{
    const Item* item = findNamed(items, name);
    return item != nullptr ? item->id : Id();
}

template <class Item>
QStringList namesOf(const QList<Item>& items)
{
    QStringList names;
    for (const Item& item : items)
        names.append(item.name);
    return names;
}

/// Calls change(item) if the item is there.
template <class Item, class Function>
void modify(QList<Item>& items, Id id, const Function& change)
{
    if (const qsizetype index = indexOfId(items, id); index >= 0)
        change(items[index]);
}

} // namespace cel
