#include "simulate/controller.h"

#include "model/machine_edits.h"
#include "model/playground_spelling.h"

namespace cel {

void Controller::setMachine(const Machine& machine, double figureHeight)
{
    if (m_machine.id != machine.id)
        m_pending = {};
    m_machine = machine;
    m_physics = Physics(machine, figureHeight);
    m_bindings = keyBindingsOf(machine);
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

void Controller::jumpTo(Id state)
{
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
        TickInput first{.rate = rate, .flip = flipFor(false), .variant = m_pending.variant};
        addFeeds(first);
        return first;
    }
    const Controls controls = m_keyboard.controls(m_bindings);
    TickInput input = m_pending;
    input.rate = rate;
    input.body = m_physics.step(history.now().body(m_physics), controls, 1 / rate);
    if (controls.x != 0)
        input.flip = flipFor(controls.x < 0);
    addFeeds(input);
    addKeys(input, history);
    return input;
}

void Controller::continueFrom(const History& history)
{
    m_keyboard.forgetPresses();
    m_hasNewInput = false;
    m_pending.values.clear();
    m_pending.jumpTo = {};
    if (history.isEmpty())
        return;
    m_pending.flip = history.now().input.flip;
    m_pending.variant = history.now().input.variant;
}

bool Controller::flipFor(bool facesLeft) const
{
    // A machine with directions turns by itself, and flipping it as well would undo that.
    const bool turnsItself =
        std::ranges::any_of(m_machine.states, [](const State& it) { return !it.directions.clips.isEmpty(); });
    return !turnsItself && facesLeft != m_machine.playground.artFacesLeft;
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

void Controller::addKeys(TickInput& input, const History& history) const
{
    for (const KeyBinding& binding : m_bindings) {
        const Parameter* parameter = findById(history.machine().parameters, binding.parameter);
        if (parameter == nullptr)
            continue;
        const std::pair<Id, double> on(parameter->id, 1);
        const bool isTrigger = parameter->type == ParameterType::Trigger;
        if (isTrigger ? m_keyboard.wasPressed(binding) : m_keyboard.isDown(binding))
            input.values.append(on);
        else if (!isTrigger && !m_setByHand.contains(parameter->id) &&
                 history.now().input.values.contains(on))
            input.values.append({parameter->id, 0});
    }
}

} // namespace cel
