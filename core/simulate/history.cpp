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

std::size_t bytesOf(const Tick& tick)
{
    constexpr std::size_t heapOverhead = 96;
    return sizeof tick + heapOverhead + tick.instance.bytes().size() +
           tick.input.values.size() * sizeof(std::pair<Id, double>) +
           tick.notices.size() * sizeof(rt::Notice);
}

} // namespace

bool entersState(const Tick& tick)
{
    return std::ranges::any_of(tick.notices,
                               [](const rt::Notice& it) { return it.kind == rt::Notice::Kind::Enter; });
}

void History::setMachine(const Machine& machine, const rt::Library& library)
{
    rt::Machine origin(library, rt::MachineId{0});
    if (m_first > 0) {
        origin.adopt(m_origin);
        // The runtime goes by names, which an edit may have changed.
        for (qsizetype index = 0; index < m_machine.parameters.size(); ++index) {
            const Parameter& old = m_machine.parameters.at(index);
            if (old.type != ParameterType::Trigger)
                origin.set(handleOf<rt::ParameterId>(machine.parameters, old.id),
                           m_origin.get(rt::ParameterId{static_cast<std::uint32_t>(index)}));
        }
        const auto state =
            handleOf<rt::StateId>(machine.states, m_machine.states.at(m_origin.state().index).id);
        if (state != origin.state())
            origin.jumpTo(state, [](const rt::Notice&) {});
    }
    m_origin = std::move(origin);
    m_machine = machine;
    m_library = library;
    recordAgain();
}

// Where the sprite now moves otherwise, the later bodies shift with it. On a platformer's stage they keep
// their heights, which the ground decided.
void History::recordAgain()
{
    const bool keepsHeights = stageOf(m_machine) == Playground::Stage::Platformer;
    QPointF shift;
    m_bytes = 0;
    for (qint64 tick = first(); tick <= last(); ++tick) {
        Tick& entry = m_ticks.at(tick - m_first);
        entry.input.body.position += QPointF(shift.x(), keepsHeights ? 0 : shift.y());
        shift -= entry.moved;
        record(tick);
        shift += entry.moved;
    }
}

void History::clear()
{
    m_ticks.clear();
    m_first = m_cursor = 0;
    m_bytes = 0;
    m_origin.reset();
}

const Tick& History::advance(const TickInput& input)
{
    for (; last() > m_cursor; m_ticks.pop_back())
        m_bytes -= bytesOf(m_ticks.back());
    const rt::Flicks time = isEmpty() ? rt::Flicks() : now().time + rt::toFlicks(1 / input.rate);
    m_ticks.push_back({input, time, {}, {}});
    m_cursor = last();
    record(m_cursor);
    for (; m_bytes > m_budget && m_first < m_cursor; ++m_first) {
        m_bytes -= bytesOf(m_ticks.front());
        m_origin = std::move(m_ticks.front().instance);
        m_ticks.pop_front();
    }
    return now();
}

void History::record(qint64 tick)
{
    const World world = play(tick, {});
    Tick& entry = m_ticks.at(tick - m_first);
    entry.instance = world.machine(0);
    entry.notices = world.notices(0);
    entry.moved = world.moved(0);
    m_bytes += bytesOf(entry);
}

void History::observe(qint64 tick, rt::RuleObserver observer) const
{
    play(tick, observer);
}

rt::Machine History::preview(const TickInput& input) const
{
    return worldOf(now().instance, input).machine(0);
}

World History::worldOf(const rt::Machine& instance, const TickInput& input) const
{
    InstanceInput resolved{.flip = input.flip,
                           .variant = handleOf<rt::VariantId>(m_machine.variants, input.variant),
                           .jumpTo = handleOf<rt::StateId>(m_machine.states, input.jumpTo),
                           .freeze = rt::toFlicks(input.freezeMs / 1000)};
    for (const auto& [parameter, value] : input.values)
        resolved.values.append({handleOf<rt::ParameterId>(m_machine.parameters, parameter), value});
    World world;
    world.apply(world.add(instance), resolved);
    return world;
}

World History::play(qint64 tick, rt::RuleObserver observer) const
{
    const TickInput& input = at(tick).input;
    World world = worldOf(before(tick), input);
    if (tick == 0)
        world.start(observer);
    else
        world.update(rt::toFlicks(1 / input.rate), observer);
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
