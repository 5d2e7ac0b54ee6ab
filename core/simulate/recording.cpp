#include "simulate/recording.h"

#include "base/text.h"
#include "model/machine_edits.h"

#include <cmath>

namespace cel {
namespace {

template <class Item>
QString nameWithId(const QList<Item>& items, Id id)
{
    const Item* item = findById(items, id);
    return item != nullptr ? item->name : QString();
}

template <class Item>
Id idWithName(const QList<Item>& items, const QString& name)
{
    const Item* item = findNamed(items, name);
    return item != nullptr ? item->id : Id();
}

RecordedInput::Value typed(const Parameter& parameter, double value)
{
    if (!parameter.isNumber())
        return value != 0;
    return parameter.type == ParameterType::Int ? std::trunc(value) : value;
}

/// Turns each tick's whole input into what differs from the tick before.
class ChangeFinder {
public:
    ChangeFinder(const Machine& machine, double rate) : m_machine(machine), m_last{rate} {}

    RecordedInput next(int tick, const TickInput& input)
    {
        RecordedInput changes{tick};
        for (const auto& [id, value] : input.values) {
            if (const Parameter* parameter = findById(m_machine.parameters, id))
                addValue(changes, *parameter, value);
        }
        if (tick > 0 && std::exchange(m_last.rate, input.rate) != input.rate)
            changes.rate = input.rate;
        if (std::exchange(m_last.flip, input.flip) != input.flip)
            changes.flip = input.flip;
        if (std::exchange(m_last.variant, input.variant) != input.variant)
            changes.variant = nameWithId(m_machine.variants, input.variant);
        changes.jumpTo = nameWithId(m_machine.states, input.jumpTo);
        changes.freezeMs = input.freezeMs;
        return changes;
    }

private:
    void addValue(RecordedInput& changes, const Parameter& parameter, double value)
    {
        if (parameter.type == ParameterType::Trigger) {
            if (value != 0 && !changes.fire.contains(parameter.name))
                changes.fire.append(parameter.name);
        } else if (m_values.value(parameter.id, parameter.initial) != value) {
            m_values.insert(parameter.id, value);
            changes.set.insert(parameter.name, typed(parameter, value));
        }
    }

    const Machine& m_machine;
    TickInput m_last;
    QHash<Id, double> m_values;
};

/// An input that puts a fresh instance where this tick ended.
TickInput inputReaching(const Tick& tick, const Machine& machine)
{
    TickInput input = tick.input;
    input.jumpTo = machine.states[tick.instance.state().index].id;
    input.values.clear();
    for (const Parameter& parameter : machine.parameters)
        input.values.append({parameter.id, tick.instance.get(parameter.name.toStdString())});
    return input;
}

void applyRecorded(const RecordedInput& recorded, const Machine& machine, TickInput& input)
{
    for (auto value = recorded.set.begin(); value != recorded.set.end(); ++value) {
        input.values.append({idWithName(machine.parameters, value.key()),
                             std::visit([](auto held) { return static_cast<double>(held); }, *value)});
    }
    for (const QString& trigger : recorded.fire)
        input.values.append({idWithName(machine.parameters, trigger), 1});
    input.flip = recorded.flip.value_or(input.flip);
    input.rate = recorded.rate.value_or(input.rate);
    input.freezeMs = std::max(input.freezeMs, recorded.freezeMs);
    if (recorded.variant)
        input.variant = idWithName(machine.variants, *recorded.variant);
    if (!recorded.jumpTo.isEmpty())
        input.jumpTo = idWithName(machine.states, recorded.jumpTo);
}

void followFeeds(TickInput& input, const Machine& machine)
{
    for (const auto& [parameter, value] : std::as_const(input.values)) {
        const QString name = nameWithId(machine.parameters, parameter);
        if (name == fedParameter(machine.playground, Playground::Feed::OnGround))
            input.body.onGround = value != 0;
        else if (name == fedParameter(machine.playground, Playground::Feed::Vx))
            input.body.velocity.setX(value);
        else if (name == fedParameter(machine.playground, Playground::Feed::Vy))
            input.body.velocity.setY(value);
    }
}

} // namespace

SavedScenario recordScenario(const History& history)
{
    const Machine& machine = history.machine();
    qint64 start = history.first();
    while (start < history.cursor() && !entersState(history.at(start)))
        ++start;
    if (!entersState(history.at(start)))
        start = history.first();

    SavedScenario scenario;
    scenario.ticks = static_cast<int>(history.cursor() - start);
    scenario.rate = history.at(std::min(start + 1, history.cursor())).input.rate;
    ChangeFinder finder(machine, scenario.rate);
    for (int tick = 0; tick <= scenario.ticks; ++tick) {
        const Tick& played = history.at(start + tick);
        const RecordedInput changes =
            finder.next(tick, tick == 0 && start > 0 ? inputReaching(played, machine) : played.input);
        if (changes != RecordedInput{tick})
            scenario.inputs.append(changes);
    }
    return scenario;
}

void replayInto(History& history, const SavedScenario& scenario, const Physics& physics)
{
    QList<RecordedInput> inputs = scenario.inputs;
    std::stable_sort(inputs.begin(), inputs.end(),
                     [](const RecordedInput& a, const RecordedInput& b) { return a.tick < b.tick; });
    history.clear();
    TickInput input{scenario.rate};
    auto recorded = inputs.cbegin();
    for (int tick = 0; tick <= std::max(scenario.ticks, 0); ++tick) {
        input.values.clear();
        input.jumpTo = {};
        input.freezeMs = 0;
        for (; recorded != inputs.cend() && recorded->tick <= tick; ++recorded)
            applyRecorded(*recorded, history.machine(), input);
        followFeeds(input, history.machine());
        input.body = physics.coast(input.body, tick > 0 ? rt::toSeconds(rt::toFlicks(1 / input.rate)) : 0);
        input.body = history.advance(input).body(physics);
    }
}

QSet<qsizetype> rulesTakenIn(const History& history)
{
    QSet<qsizetype> rules;
    for (qint64 tick = history.first(); tick <= history.last(); ++tick) {
        if (!entersState(history.at(tick)))
            continue;
        history.observe(tick, [&](const rt::RuleVerdict& told) {
            if (told.verdict == rt::Verdict::Taken)
                rules.insert(told.rule);
        });
    }
    return rules;
}

} // namespace cel
