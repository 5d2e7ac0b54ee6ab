#include "simulate/controller.h"

#include "model/combat_names.h"
#include "model/machine_edits.h"
#include "model/playground_spelling.h"

#include <cmath>
#include <numbers>

namespace cel {
namespace {

bool isRooted(const Tick& tick)
{
    const auto holds = [](const rt::MachineView& sprite) {
        return sprite.property(combat::rooted).number != 0;
    };
    for (rt::PartId part{0}; tick.character && part.index < rt::maxParts; ++part.index) {
        if (holds(tick.character.part(part)))
            return true;
    }
    return holds(tick.instance);
}

/// In the air it keeps the speed that it had.
Body stopped(Body body)
{
    if (body.onGround)
        body.velocity = {};
    return body;
}

} // namespace

void Controller::setMachine(const Machine& machine, double figureHeight)
{
    if (m_machine.id != machine.id)
        m_pending = {};
    m_machine = machine;
    m_physics = Physics(machine, figureHeight);
    m_bindings = keyBindingsOf(machine);
}

void Controller::setOpponent(qsizetype fighter, const Machine& machine, const Physics& physics,
                             Routine routine)
{
    m_fighter = fighter;
    m_machine = machine;
    m_physics = physics;
    m_routine = std::move(routine);
}

void Controller::pressKey(Qt::Key key)
{
    m_keyboard.press(key);
    releaseParameters();
    markNewInput();
}

void Controller::setValue(Id parameter, double value)
{
    m_pending.values.removeIf([&](const std::pair<Id, double>& it) { return it.first == parameter; });
    m_pending.values.append({parameter, value});
    m_setByHand.insert(parameter);
    markNewInput();
}

void Controller::jumpTo(Id state, Id part)
{
    m_pending.part = part;
    m_pending.jumpTo = state;
    markNewInput();
}

void Controller::setFlip(bool flip)
{
    m_pending.flip = flip;
    markNewInput();
}

void Controller::setVariant(Id variant)
{
    m_pending.variant = variant;
    markNewInput();
}

TickInput Controller::nextInput(const History& history, double rate) const
{
    if (history.isEmpty()) {
        TickInput first{
            .rate = rate, .flip = flipFor(false), .variant = m_pending.variant, .skin = m_pending.skin};
        first.body.position = m_routine.start();
        if (const State* initial = findNamed(m_machine.states, initialStateOf(m_machine));
            initial != nullptr && m_fighter > 0)
            face(first, *initial, 0, -m_routine.start());
        addFeeds(first);
        return first;
    }
    const Tick& last = history.now(m_fighter);
    TickInput input = m_pending;
    input.rate = rate;
    input.body = last.body(m_physics);
    const double seconds = rt::toSeconds(rt::toFlicks(1 / rate) - last.instance.frozen());
    if (m_fighter == 0)
        followKeys(input, last, seconds);
    else
        followRoutine(input, history, seconds);
    input.body.position = snappedToSubpixels(input.body.position);
    addFeeds(input);
    addKeys(input, last);
    return input;
}

void Controller::followKeys(TickInput& input, const Tick& last, double seconds) const
{
    if (seconds <= 0)
        return;
    if (isRooted(last)) {
        input.body = m_physics.drift(stopped(input.body), seconds);
        return;
    }
    const Controls controls = m_keyboard.controls(m_bindings);
    if (controls.jump && !input.body.onGround)
        jumpInAir(input);
    input.body = m_physics.step(input.body, controls, seconds);
    if (controls.x != 0)
        input.flip = flipFor(controls.x < 0);
}

void Controller::jumpInAir(TickInput& input) const
{
    const Parameter* trigger = findNamed(m_machine.parameters, QStringLiteral("doubleJump"));
    if (trigger == nullptr || trigger->type != ParameterType::Trigger ||
        std::exchange(input.body.hasJumpedInAir, true))
        return;
    input.body.velocity.setY(-m_physics.quantity(Playground::Quantity::JumpSpeed));
    input.values.append({trigger->id, 1});
}

void Controller::followRoutine(TickInput& input, const History& history, double seconds) const
{
    const Tick& last = history.now(m_fighter);
    const rt::Flicks end = last.time + rt::toFlicks(1 / input.rate);
    const QPointF toFoe = history.now(0).body(m_physics).position - input.body.position;
    const bool beginsRecording = m_routine.isRecording() && m_routine.beginsLap(last.time, end);
    input.mirrorsRecording = beginsRecording ? toFoe.x() < 0 : last.input.mirrorsRecording;
    if (beginsRecording || (!m_routine.isRecording() && !isRooted(last) && seconds > 0))
        face(input, m_machine.states.at(last.instance.state().index), last.instance.direction(), toFoe);

    const Body before = input.body;
    m_routine.addDue(last.time, end, input);
    input.body.onGround = before.onGround;
    // A recorded fall has the tick's gravity in it already.
    if (m_physics.isPlatformer() && input.body.velocity.y() != before.velocity.y())
        input.body.velocity.ry() -=
            m_physics.quantity(Playground::Quantity::Gravity) * std::max(seconds, 0.0);
    if (seconds > 0)
        input.body = m_physics.drift(isRooted(last) ? stopped(input.body) : input.body, seconds);
}

void Controller::face(TickInput& input, const State& state, std::uint32_t direction, QPointF towards) const
{
    if (towards.x() != 0)
        input.flip = flipFor(towards.x() < 0);
    const qsizetype ways = state.directions.clips.size();
    if (ways == 0 || towards.isNull())
        return;
    const double sector = 2 * std::numbers::pi / static_cast<double>(ways);
    const qint64 wanted = (std::llround(std::atan2(towards.y(), towards.x()) / sector) + ways) % ways;
    const double angle = static_cast<double>(wanted) * sector;
    if (wanted != direction)
        input.face = QPointF(std::cos(angle), std::sin(angle)).toPoint();
}

void Controller::continueFrom(const History& history)
{
    m_keyboard.forgetPresses();
    m_hasNewInput = false;
    m_pending.values.clear();
    m_pending.jumpTo = {};
    if (history.isEmpty())
        return;
    m_pending.flip = history.now(m_fighter).input.flip;
    m_pending.variant = history.now(m_fighter).input.variant;
    m_pending.skin = history.now(m_fighter).input.skin;
}

bool Controller::flipFor(bool facesLeft) const
{
    return !turnsItself(m_machine) && facesLeft != m_machine.playground.artFacesLeft;
}

void Controller::addFeeds(TickInput& input) const
{
    for (const Playground::Feed feed : playgroundFeeds) {
        const Parameter* parameter =
            findNamed(m_machine.parameters, fedParameter(m_machine.playground, feed));
        if (parameter != nullptr && parameter->type != ParameterType::Trigger &&
            !m_setByHand.contains(parameter->id))
            input.values.append({parameter->id, fedValue(input.body, feed)});
    }
}

void Controller::addKeys(TickInput& input, const Tick& last) const
{
    for (const KeyBinding& binding : m_bindings) {
        const Parameter* parameter = findById(m_machine.parameters, binding.parameter);
        if (parameter == nullptr)
            continue;
        const std::pair<Id, double> on(parameter->id, 1);
        const bool isTrigger = parameter->type == ParameterType::Trigger;
        if (isTrigger ? m_keyboard.wasPressed(binding) : m_keyboard.isDown(binding))
            input.values.append(on);
        else if (!isTrigger && !m_setByHand.contains(parameter->id) && last.input.values.contains(on))
            input.values.append({parameter->id, 0});
    }
}

} // namespace cel
