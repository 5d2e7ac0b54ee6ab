#include "simulate/routine.h"

#include "model/machine_edits.h"
#include "simulate/recorded_input.h"

namespace cel {
namespace {

constexpr rt::Flicks shortestLap = std::chrono::milliseconds(10);

} // namespace

Routine::Routine(const Opponent& opponent, const Machine& machine)
    : m_machine(machine), m_start(opponent.position)
{
    if (const SavedScenario* scenario = findNamed(machine.scenarios, opponent.plays))
        play(*scenario);
    else if (!opponent.repeats.isEmpty())
        repeat(opponent.repeats, opponent.everyMs);
}

// A move comes at the end of each lap, so that the player has a moment first.
void Routine::repeat(const QString& move, double everyMs)
{
    m_lap = std::max(rt::toFlicks(everyMs / 1000), shortestLap);
    const rt::Flicks end = m_lap - rt::Flicks(1);
    const Parameter* parameter = findNamed(m_machine.parameters, move);
    if (parameter == nullptr)
        m_steps = {{end, {.jumpTo = move}}};
    else if (parameter->type == ParameterType::Trigger)
        m_steps = {{end, {.fire = {move}}}};
    else
        m_steps = {{m_lap / 2, {.set = {{move, 1.0}}}}, {end, {.set = {{move, 0.0}}}}};
}

void Routine::play(const SavedScenario& scenario)
{
    m_isRecording = true;
    RecordedInput reset{.flip = false};
    for (const Parameter& parameter : std::as_const(m_machine.parameters)) {
        if (parameter.type != ParameterType::Trigger)
            reset.set.insert(parameter.name, parameter.initial);
    }
    m_steps = {{{}, reset}};

    // Tick 0 takes no time, so its inputs and those of tick 1 are due together.
    rt::Flicks tickLength = rt::toFlicks(1 / scenario.rate);
    rt::Flicks time{};
    int tick = 1;
    const auto goTo = [&](int later) {
        const double seconds = rt::toSeconds(tickLength) * std::max(later - tick, 0);
        time = std::min(time + rt::toFlicks(seconds), rt::maxDuration);
        tick = std::max(tick, later);
    };
    for (const RecordedInput& input : inTickOrder(scenario.inputs)) {
        if (input.tick > scenario.ticks)
            break;
        goTo(input.tick);
        tickLength = input.rate ? rt::toFlicks(1 / *input.rate) : tickLength;
        m_steps.append({time, input});
        m_steps.last().input.rate.reset();
    }
    goTo(scenario.ticks);
    m_lap = std::max(time + tickLength, shortestLap);
}

bool Routine::beginsLap(rt::Flicks from, rt::Flicks to) const
{
    return (m_lap - from % m_lap) % m_lap < to - from;
}

void Routine::addDue(rt::Flicks from, rt::Flicks to, TickInput& input) const
{
    from = std::max(from, to - m_lap);
    for (rt::Flicks lap = from - from % m_lap; lap < to; lap += m_lap) {
        for (const Step& step : m_steps) {
            if (from <= lap + step.due && lap + step.due < to)
                applyRecorded(input.mirrorsRecording ? mirrored(step.input) : step.input, m_machine, input);
        }
    }
}

RecordedInput Routine::mirrored(RecordedInput input) const
{
    if (input.flip && !turnsItself(m_machine))
        input.flip = !*input.flip;
    if (input.face)
        input.face->setX(-input.face->x());
    const auto vx = input.set.find(fedParameter(m_machine.playground, Playground::Feed::Vx));
    if (double* speed = vx != input.set.end() ? std::get_if<double>(&*vx) : nullptr)
        *speed = -*speed;
    return input;
}

} // namespace cel
