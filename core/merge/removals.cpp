#include "merge/removals.h"

#include "celw/machine_file.h"
#include "merge/item_pairing.h"
#include "merge/project_tree.h"
#include "model/condition_tokens.h"
#include "model/edits.h"

#include <QSet>

#include <set>

namespace cel {
namespace {

/// Something that can be referred to.
struct Referent {
    enum class Kind : quint8 { Source, Clip, Skin, Machine, State, Parameter };

    Kind kind;
    QString name;
    QString machine{};

    bool operator<(const Referent& other) const
    {
        return std::tie(kind, name, machine) < std::tie(other.kind, other.name, other.machine);
    }
};

struct Referents {
    std::set<Referent> all;

    Referents& add(Referent::Kind kind, const QStringList& names, const QString& machine = {})
    {
        for (const QString& name : names)
            all.insert({kind, name, machine});
        return *this;
    }

    void add(const Referents& others) { all.insert(others.all.begin(), others.all.end()); }

    [[nodiscard]] Referents without(const Referents& others) const
    {
        Referents rest = *this;
        std::erase_if(rest.all, [&](const Referent& it) { return others.all.contains(it); });
        return rest;
    }

    [[nodiscard]] bool meets(const Referents& others) const
    {
        return std::ranges::any_of(all, [&](const Referent& it) { return others.all.contains(it); });
    }
};

Referents providedBy(const Project& project)
{
    using enum Referent::Kind;
    Referents provided;
    provided.add(Source, namesOf(project.sources))
        .add(Clip, namesOf(project.clips))
        .add(Skin, namesOf(project.skins))
        .add(Machine, namesOf(project.machines));
    for (const auto& machine : project.machines) {
        provided.add(State, namesOf(machine.states), machine.name)
            .add(Parameter, namesOf(machine.parameters), machine.name);
    }
    return provided;
}

/// Says what the parts of a project refer to.
class ReferenceFinder {
    using Kind = Referent::Kind;

public:
    explicit ReferenceFinder(const Project& base)
    {
        for (const Source& source : base.sources) {
            for (const FrameRecord& record : source.frames)
                m_sourceOfFrame.insert(record.name, source.name);
        }
    }

    [[nodiscard]] Referents in(const Clip& clip) const
    {
        Referents used;
        for (const Key& key : clip.keys) {
            // A frame with no record is named after its source.
            const qsizetype end = std::max(key.frame.lastIndexOf(u'_'), key.frame.lastIndexOf(u'/'));
            used.add(Kind::Source, {m_sourceOfFrame.value(key.frame, key.frame.left(end))});
        }
        return used;
    }

    static Referents in(const Skin& skin)
    {
        return Referents().add(Kind::Source, skin.sources.keys() + skin.sources.values());
    }

    static Referents in(const CharacterPart& part)
    {
        return Referents()
            .add(Kind::Machine, {part.machine})
            .add(Kind::Clip, {part.clip})
            .add(Kind::Skin, {part.skin});
    }

    static Referents in(const Variant& variant) { return Referents().add(Kind::Clip, clipsOf(variant)); }

    static Referents in(const State& state, const QString& machine)
    {
        return Referents()
            .add(Kind::Clip, clipsOf(state))
            .add(Kind::Parameter, {state.speedParameter, state.directions.x, state.directions.y}, machine);
    }

    static Referents in(const Rule& rule, const QString& machine)
    {
        Referents used;
        for (const Token& token : tokenize(rule.when)) {
            if (token.kind == Token::Kind::Name)
                used.add(Kind::Parameter, {token.text.toString()}, machine);
        }
        return used.add(Kind::State, rule.from + rule.except + QStringList{rule.to}, machine);
    }

    static Referents in(const Machine& machine)
    {
        Referents used;
        used.add(Kind::State, {machine.initial}, machine.name).add(Kind::Clip, clipsOf(machine));
        for (const State& state : machine.states)
            used.add(in(state, machine.name));
        for (const Rule& rule : machine.rules)
            used.add(in(rule, machine.name));
        for (const Prop& prop : machine.playground.props)
            used.add(Kind::Clip, {prop.clip});
        for (const Opponent& opponent : machine.playground.opponents)
            used.add(Kind::Machine, {opponent.machine});
        return used;
    }

    [[nodiscard]] Referents in(const Project& project) const
    {
        Referents used;
        for (const Source& source : project.sources)
            used.add(Kind::Source, {source.recolors});
        for (const Clip& clip : project.clips)
            used.add(in(clip));
        for (const Event& event : project.events)
            used.add(Kind::Clip, {event.effect});
        for (const Skin& skin : project.skins)
            used.add(in(skin));
        for (const Machine& machine : project.machines)
            used.add(in(machine));
        for (const Character& character : project.characters) {
            for (const CharacterPart& part : character.parts)
                used.add(in(part));
        }
        return used;
    }

    /// Less what `remover` still refers to itself, which is no fault of the merge.
    [[nodiscard]] Referents removedBy(const Project& remover, const Project& base) const
    {
        return providedBy(base).without(providedBy(remover)).without(in(remover));
    }

private:
    QHash<QString, QString> m_sourceOfFrame;
};

template <class Item>
void removeNamed(QList<Item>& items, const QString& name)
{
    removeById(items, idOfNamed(items, name));
}

void removeReferent(Project& project, const Referent& gone)
{
    const Id machine = idOfNamed(project.machines, gone.machine);
    switch (gone.kind) {
    case Referent::Kind::Source:
        removeSource(project, idOfNamed(project.sources, gone.name));
        break;
    case Referent::Kind::Clip:
        removeNamed(project.clips, gone.name);
        break;
    case Referent::Kind::Skin:
        removeNamed(project.skins, gone.name);
        break;
    case Referent::Kind::Machine:
        removeNamed(project.machines, gone.name);
        break;
    case Referent::Kind::State:
        modify(project.machines, machine,
               [&](Machine& it) { removeState(it, idOfNamed(it.states, gone.name)); });
        break;
    case Referent::Kind::Parameter:
        modify(project.machines, machine, [&](Machine& it) { removeNamed(it.parameters, gone.name); });
        break;
    }
}

/// Each broken item becomes its namesake among `sound`, or goes if it has none. Returns the names that went.
template <class Item, class IsBroken>
QStringList revertBroken(QList<Item>& items, const QList<Item>& sound, const IsBroken& isBroken)
{
    QList<Item> kept;
    QStringList dropped;
    for (const Item& item : std::as_const(items)) {
        if (const Item* replacement = isBroken(item) ? findNamed(sound, item.name) : &item)
            kept.append(*replacement);
        else
            dropped.append(item.name);
    }
    items = kept;
    return dropped;
}

void withdrawUsesIn(Machine& machine, const Machine& sound, Referents gone)
{
    const auto isBroken = [&](const auto& item) {
        return ReferenceFinder::in(item, machine.name).meets(gone);
    };
    gone.add(Referent::Kind::State, revertBroken(machine.states, sound.states, isBroken), machine.name);
    revertBroken(machine.variants, sound.variants,
                 [&](const Variant& variant) { return ReferenceFinder::in(variant).meets(gone); });
    if (gone.all.contains({Referent::Kind::State, machine.initial, machine.name}))
        machine.initial = sound.initial;

    const Json soundRules = machineJson({.rules = sound.rules});
    const Json ownRules = machineJson({.rules = machine.rules});
    const QList<qsizetype> pairs =
        pairItems(itemsOf(soundRules.find(u"rules")), itemsOf(ownRules.find(u"rules")));
    for (qsizetype index = pairs.size() - 1; index >= 0; --index) {
        if (!isBroken(machine.rules.at(index)))
            continue;
        if (pairs[index] >= 0)
            machine.rules[index] = sound.rules[pairs[index]];
        else
            machine.rules.removeAt(index);
    }
}

template <class Item>
Item namedOrEmpty(const QList<Item>& items, const QString& name)
{
    const Item* item = findNamed(items, name);
    return item != nullptr ? *item : Item();
}

} // namespace

bool disownNeeded(Project& base, const Project& remover, const Project& merged)
{
    const ReferenceFinder finder(base);
    Referents needed = finder.in(merged);
    needed.add(providedBy(merged));
    bool hasDisowned = false;
    for (const Referent& gone : finder.removedBy(remover, base).all) {
        if (needed.all.contains(gone)) {
            removeReferent(base, gone);
            hasDisowned = true;
        }
    }
    return hasDisowned;
}

void withdrawUses(Project& merged, const Project& base, const Project& remover)
{
    const ReferenceFinder finder(base);
    Referents gone = finder.removedBy(remover, base);
    if (!finder.in(merged).meets(gone))
        return;
    const Project whole = merged;
    const auto isBroken = [&](const auto& item) { return finder.in(item).meets(gone); };
    gone.add(Referent::Kind::Clip, revertBroken(merged.clips, remover.clips, isBroken));
    gone.add(Referent::Kind::Skin, revertBroken(merged.skins, remover.skins, isBroken));
    for (Machine& machine : merged.machines)
        withdrawUsesIn(machine, namedOrEmpty(remover.machines, machine.name), gone);
    for (Character& character : merged.characters)
        revertBroken(character.parts, namedOrEmpty(remover.characters, character.name).parts, isBroken);
    forgetRemovedStates(merged, whole);
}

void forgetRemovedStates(Project& merged, const Project& base)
{
    for (Machine& machine : merged.machines) {
        for (const QString& state : namesOf(namedOrEmpty(base.machines, machine.name).states)) {
            if (findNamed(machine.states, state) != nullptr || groupsOf(machine).contains(state))
                continue;
            machine.layout.remove(state);
            for (Variant& variant : machine.variants)
                variant.clips.remove(state);
        }
    }
}

} // namespace cel
