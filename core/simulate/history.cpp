#include "simulate/history.h"

#include "model/lists.h"

namespace cel {
namespace {

/// False if the item is not there.
template <class Handle, class Item>
Handle handleOf(const QList<Item>& items, Id id)
{
    return {static_cast<std::uint32_t>(indexOfId(items, id))};
}

InstanceInput resolved(const TickInput& input, const Machine& machine)
{
    InstanceInput result{.flip = input.flip,
                         .variant = handleOf<rt::VariantId>(machine.variants, input.variant),
                         .jumpTo = handleOf<rt::StateId>(machine.states, input.jumpTo),
                         .freeze = rt::toFlicks(input.freezeMs / 1000),
                         .face = input.face,
                         .at = input.body.position};
    for (const auto& [parameter, value] : input.values)
        result.values.append({handleOf<rt::ParameterId>(machine.parameters, parameter), value});
    return result;
}

std::size_t bytesOf(const Tick& tick)
{
    constexpr std::size_t heapOverhead = 96;
    return sizeof tick + heapOverhead + tick.instance.bytes().size() +
           tick.input.values.size() * sizeof(std::pair<Id, double>) +
           tick.notices.size() * sizeof(rt::Notice) + tick.contacts.size() * sizeof(Contact) +
           tick.memory.struck.size() * sizeof(rt::HitMemory);
}

} // namespace

bool entersState(const Tick& tick)
{
    return std::ranges::any_of(tick.notices,
                               [](const rt::Notice& it) { return it.kind == rt::Notice::Kind::Enter; });
}

void History::Fighter::takeMachine(const Machine& edited, const rt::Library& library, bool isUnderWay)
{
    rt::Machine fresh(library, edited.name.toStdString());
    if (isUnderWay) {
        const rt::Machine& old = origin.instance;
        fresh.adopt(old);
        // The runtime goes by names, which an edit may have changed.
        for (qsizetype index = 0; index < machine.parameters.size(); ++index) {
            const Parameter& parameter = machine.parameters.at(index);
            if (parameter.type != ParameterType::Trigger)
                fresh.set(handleOf<rt::ParameterId>(edited.parameters, parameter.id),
                          old.get(rt::ParameterId{static_cast<std::uint32_t>(index)}));
        }
        const auto state = handleOf<rt::StateId>(edited.states, machine.states.at(old.state().index).id);
        if (state != fresh.state())
            fresh.jumpTo(state, [](const rt::Notice&) {});
    }
    origin.instance = std::move(fresh);
    machine = edited;
}

void History::setMachine(const Machine& machine, const rt::Library& library, const QList<Machine>& others)
{
    // The present instances borrow it until they have been adopted.
    const rt::Library previous = std::exchange(m_library, library);
    m_machines = QList{machine} + others;
    if (std::ranges::any_of(opponents(), [this](Id id) { return findById(m_machines, id) == nullptr; })) {
        clear();
        return;
    }
    for (Fighter& fighter : m_fighters) {
        const bool isOwn = &fighter == &m_fighters.front();
        fighter.takeMachine(isOwn ? machine : *findById(m_machines, fighter.machine.id), library,
                            m_first > 0);
    }
    recordAgain();
}

// Where a sprite now moves otherwise, its later bodies shift with it. On a platformer's stage they keep their
// heights, which the ground decided.
void History::recordAgain()
{
    const bool keepsHeights = stageOf(machine(0)) == Playground::Stage::Platformer;
    QList<QPointF> shifts(fighterCount());
    m_bytes = 0;
    for (qint64 tick = first(); tick <= last(); ++tick) {
        for (qsizetype fighter = 0; fighter < fighterCount(); ++fighter) {
            Tick& entry = m_fighters.at(fighter).ticks.at(tick - m_first);
            QPointF& shift = shifts[fighter];
            entry.input.body.position += QPointF(shift.x(), keepsHeights ? 0 : shift.y());
            shift -= entry.displacement();
        }
        record(tick);
        for (qsizetype fighter = 0; fighter < fighterCount(); ++fighter)
            shifts[fighter] += at(tick, fighter).displacement();
    }
}

void History::clear(const QList<Id>& opponents)
{
    if (opponents != this->opponents())
        m_watched = 0;
    m_first = m_cursor = 0;
    m_bytes = 0;
    m_fighters.assign(1, {});
    if (m_machines.isEmpty())
        return;
    m_fighters.front().takeMachine(m_machines.constFirst(), m_library, false);
    for (const Id opponent : opponents) {
        if (const Machine* known = findById(m_machines, opponent))
            m_fighters.emplace_back().takeMachine(*known, m_library, false);
    }
}

QList<Id> History::opponents() const
{
    QList<Id> ids;
    for (qsizetype fighter = 1; fighter < fighterCount(); ++fighter)
        ids.append(machine(fighter).id);
    return ids;
}

void History::advance(const QList<TickInput>& inputs)
{
    while (last() > m_cursor)
        dropLast();
    const rt::Flicks time = isEmpty() ? rt::Flicks() : now().time + rt::toFlicks(1 / inputs.first().rate);
    for (qsizetype fighter = 0; fighter < fighterCount(); ++fighter) {
        Tick& entry = m_fighters.at(fighter).ticks.emplace_back();
        entry.input = inputs.at(fighter);
        entry.input.rate = inputs.first().rate;
        entry.time = time;
    }
    m_cursor = last();
    record(m_cursor);
    while (m_bytes > m_budget * m_fighters.size() && m_first < m_cursor)
        dropFirst();
}

void History::dropLast()
{
    for (Fighter& fighter : m_fighters) {
        m_bytes -= bytesOf(fighter.ticks.back());
        fighter.ticks.pop_back();
    }
}

void History::dropFirst()
{
    for (Fighter& fighter : m_fighters) {
        m_bytes -= bytesOf(fighter.ticks.front());
        fighter.origin = std::move(fighter.ticks.front());
        fighter.ticks.pop_front();
    }
    ++m_first;
}

void History::record(qint64 tick)
{
    const World world = play(tick, {});
    for (qsizetype fighter = 0; fighter < fighterCount(); ++fighter) {
        Tick& entry = m_fighters.at(fighter).ticks.at(tick - m_first);
        static_cast<Outcome&>(entry) = world.outcome(fighter);
        entry.instance = world.machine(fighter);
        entry.memory = world.memory(fighter);
        m_bytes += bytesOf(entry);
    }
}

void History::observe(qint64 tick, rt::RuleObserver observer) const
{
    play(tick, observer);
}

rt::Machine History::preview(const TickInput& input) const
{
    World world;
    world.apply(world.add(now().instance), resolved(input, machine()));
    return world.machine(0);
}

World History::play(qint64 tick, rt::RuleObserver observer) const
{
    World world(stageOf(machine(0)));
    for (qsizetype fighter = 0; fighter < fighterCount(); ++fighter) {
        const Tick& before = tick == m_first ? m_fighters.at(fighter).origin : at(tick - 1, fighter);
        world.add(before.instance, before.memory);
        world.apply(fighter, resolved(at(tick, fighter).input, machine(fighter)));
    }
    world.observe(m_watched, observer);
    if (tick == 0)
        world.start();
    else
        world.update(rt::toFlicks(1 / at(tick).input.rate));
    return world;
}

qint64 History::nextChange(int direction) const
{
    qint64 tick = m_cursor + direction;
    while (tick > first() && tick < last() && !entersState(at(tick)))
        tick += direction;
    return std::clamp(tick, first(), std::max(first(), last()));
}

} // namespace cel
