#include "document/inherit_ids.h"

#include <QHash>

namespace cel {
namespace {

template <class Item>
void byPosition(QList<Item>& items, const QList<Item>& earlier)
{
    for (qsizetype index = 0; index < std::min(items.size(), earlier.size()); ++index)
        items[index].id = earlier[index].id;
}

void inheritWithin(Clip& clip, const Clip& earlier)
{
    byPosition(clip.keys, earlier.keys);
}

void inheritWithin(Machine& machine, const Machine& earlier);
void inheritWithin(Character& character, const Character& earlier);

template <class Item>
void byName(QList<Item>& items, const QList<Item>& earlier)
{
    QHash<QString, const Item*> unclaimed;
    for (const Item& item : earlier)
        unclaimed.insert(item.name, &item);
    for (Item& item : items) {
        const Item* old = unclaimed.take(item.name);
        if (old == nullptr)
            continue;
        item.id = old->id;
        if constexpr (requires { inheritWithin(item, *old); })
            inheritWithin(item, *old);
    }
}

void inheritWithin(Character& character, const Character& earlier)
{
    byName(character.parts, earlier.parts);
}

void inheritWithin(Machine& machine, const Machine& earlier)
{
    byName(machine.parameters, earlier.parameters);
    byName(machine.states, earlier.states);
    byName(machine.variants, earlier.variants);
    byName(machine.scenarios, earlier.scenarios);
    byPosition(machine.rules, earlier.rules);
}

} // namespace

void inheritIds(Project& project, const Project& earlier)
{
    byName(project.sources, earlier.sources);
    byName(project.clips, earlier.clips);
    byName(project.machines, earlier.machines);
    byName(project.skins, earlier.skins);
    byName(project.characters, earlier.characters);
}

} // namespace cel
