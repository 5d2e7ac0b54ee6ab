#include "celwright/machine.hpp"

#include "machine_run.hpp"

#include <cmath>
#include <limits>

namespace celwright {
namespace {

using detail::InstanceHeader;
using detail::readAt;
using detail::writeAt;

InstanceHeader headerOf(const std::byte* bytes)
{
    return readAt<InstanceHeader>(bytes);
}

std::int32_t toInt(double value)
{
    using Limits = std::numeric_limits<std::int32_t>;
    return std::isnan(value)
               ? 0
               : static_cast<std::int32_t>(std::clamp<double>(value, Limits::min(), Limits::max()));
}

/// Settling is due again only if the value is new, since most games set every parameter every tick.
template <class Value>
void setSlot(std::byte* bytes, detail::Slot slot, Value value)
{
    if (readAt<Value>(bytes, slot.offset) == value)
        return;
    writeAt(bytes, slot.offset, value);
    writeAt<std::int64_t>(bytes, offsetof(detail::Clock, quietUntil), 0);
    writeAt<std::uint8_t>(bytes, offsetof(InstanceHeader, settled), 0);
}

bool isPossible(const detail::Machine& machine, const std::byte* bytes)
{
    const InstanceHeader header = headerOf(bytes);
    if (header.state >= machine.states.size())
        return false;
    const detail::Clock& clock = header.clock;
    const detail::State& state = machine.states[header.state];
    const detail::Clip& clip = *state.clip;
    const bool finished = !clip.repeats && clock.position == clip.length;
    if (clock.position < 0 || (clock.position >= clip.length && !finished) ||
        clock.step != clip.stepAt(clock.position))
        return false;
    if (clock.speed != (finished ? 0 : state.speed) || clock.time < 0 || clock.time > detail::maxTime ||
        clock.quietUntil > detail::endOfStep(clock, clip))
        return false;
    return std::all_of(
        machine.triggerOffsets.begin(), machine.triggerOffsets.end(),
        [bytes](std::uint32_t offset) { return readAt<detail::TriggerSlot>(bytes, offset) >= 0; });
}

} // namespace

MachineView::MachineView(const Library& library, MachineId machine, std::span<std::byte> bytes)
{
    const detail::Data& data = *library.m_data;
    if (machine.index < data.machines.size() &&
        bytes.size() >= data.machineInfos[machine.index].instanceSize) {
        m_machine = &data.machines[machine.index];
        m_bytes = bytes.data();
    }
}

template <class Operation>
void MachineView::run(NoticeSink sink, RuleObserver observer, const Operation& operation)
{
    const detail::Machine& machine = *m_machine;
    std::array<std::byte, detail::maxInstanceSize> before;
    if (sink || observer)
        std::memcpy(before.data(), m_bytes, machine.info->instanceSize);
    const MachineView replayView = at(before.data());

    detail::Reporter held;
    detail::MachineRun real(machine, m_bytes, *this, held, {});
    operation(real);

    // The sink may change or destroy this instance, so nothing below touches it.
    if (observer || (sink && !held.deliver(sink))) {
        detail::Reporter direct(sink);
        detail::MachineRun replay(machine, before.data(), replayView, direct, observer);
        operation(replay);
    }
}

void MachineView::reset()
{
    if (m_machine == nullptr)
        return;
    std::memset(m_bytes, 0, m_machine->info->instanceSize);
    InstanceHeader header{};
    header.state = m_machine->initial;
    header.clock.speed = m_machine->states[header.state].speed;
    writeAt(m_bytes, 0, header);
    for (std::uint32_t index = 0; index < m_machine->slots.size(); ++index)
        set(ParameterId{index}, m_machine->info->parameters[index].initial);
}

void MachineView::start(NoticeSink sink, RuleObserver observer)
{
    if (m_machine != nullptr)
        run(sink, observer, [sink](detail::MachineRun& run) { run.start(static_cast<bool>(sink)); });
}

bool MachineView::jumpTo(StateId state, NoticeSink sink)
{
    if (m_machine == nullptr || state.index >= m_machine->states.size())
        return false;
    run(sink, {}, [=](detail::MachineRun& run) { run.jumpTo(state.index, static_cast<bool>(sink)); });
    return true;
}

void MachineView::advance(std::int64_t flicks, NoticeSink sink, RuleObserver observer)
{
    run(sink, observer, [flicks](detail::MachineRun& run) { run.update(flicks); });
}

bool MachineView::set(ParameterId parameter, double value)
{
    if (m_machine == nullptr || parameter.index >= m_machine->slots.size())
        return false;
    const detail::Slot slot = m_machine->slots[parameter.index];
    switch (slot.type) {
    case ParameterType::Bool:
        setSlot<std::int32_t>(m_bytes, slot, value != 0 ? 1 : 0);
        break;
    case ParameterType::Int:
        setSlot(m_bytes, slot, toInt(value));
        break;
    case ParameterType::Float:
        setSlot(m_bytes, slot, static_cast<float>(value));
        break;
    case ParameterType::Trigger:
        const Flicks life = m_machine->info->parameters[parameter.index].buffer;
        setSlot<detail::TriggerSlot>(m_bytes, slot, value != 0 ? life.count() + 1 : 0);
        break;
    }
    return true;
}

bool MachineView::fire(ParameterId trigger)
{
    return m_machine != nullptr && trigger.index < m_machine->slots.size() &&
           m_machine->slots[trigger.index].type == ParameterType::Trigger && set(trigger, 1);
}

double MachineView::get(ParameterId parameter) const
{
    if (m_machine == nullptr || parameter.index >= m_machine->slots.size())
        return 0;
    return detail::readSlot(m_bytes, m_machine->slots[parameter.index]);
}

ParameterId MachineView::findParameter(std::string_view name) const
{
    return m_machine != nullptr ? m_machine->parameterNames.find<ParameterId>(name) : ParameterId{};
}

StateId MachineView::findState(std::string_view name) const
{
    return m_machine != nullptr ? m_machine->stateNames.find<StateId>(name) : StateId{};
}

void MachineView::setFlip(bool flip)
{
    if (m_machine != nullptr)
        writeAt<std::uint8_t>(m_bytes, offsetof(InstanceHeader, flip), flip ? 1 : 0);
}

bool MachineView::flip() const
{
    return m_machine != nullptr && headerOf(m_bytes).flip != 0;
}

Pose MachineView::pose() const
{
    if (m_machine == nullptr)
        return {};
    const InstanceHeader header = headerOf(m_bytes);
    return {*m_machine->states[header.state].clip->steps[header.clock.step].key, header.flip != 0};
}

StateId MachineView::state() const
{
    return m_machine != nullptr ? StateId{headerOf(m_bytes).state} : StateId{};
}

std::string_view MachineView::stateName() const
{
    return m_machine != nullptr ? m_machine->info->states[state().index].name : "";
}

ClipId MachineView::clip() const
{
    return m_machine != nullptr ? m_machine->info->states[state().index].clip : ClipId{};
}

std::string_view MachineView::clipName() const
{
    return m_machine != nullptr ? m_machine->data->clipInfos[clip().index].name : "";
}

Flicks MachineView::position() const
{
    return Flicks(m_machine != nullptr ? headerOf(m_bytes).clock.position / celb::speedUnit : 0);
}

std::uint32_t MachineView::key() const
{
    if (m_machine == nullptr)
        return 0;
    const InstanceHeader header = headerOf(m_bytes);
    return m_machine->states[header.state].clip->steps[header.clock.step].keyIndex;
}

Flicks MachineView::time() const
{
    return Flicks(m_machine != nullptr ? headerOf(m_bytes).clock.time : 0);
}

bool MachineView::atEnd() const
{
    return m_machine != nullptr &&
           headerOf(m_bytes).clock.position == m_machine->states[state().index].clip->length;
}

std::span<const std::byte> MachineView::bytes() const
{
    return {m_bytes, m_machine != nullptr ? m_machine->info->instanceSize : 0};
}

bool MachineView::restore(std::span<const std::byte> saved)
{
    if (m_machine == nullptr || saved.size() != m_machine->info->instanceSize ||
        !isPossible(*m_machine, saved.data()))
        return false;
    std::memmove(m_bytes, saved.data(), saved.size());
    return true;
}

Machine::Machine(const Library& library, MachineId machine)
{
    if (machine.index >= library.machines().size())
        return;
    m_storage.resize(library.machines()[machine.index].instanceSize);
    MachineView::operator=(MachineView(library, machine, m_storage));
    reset();
}

Machine::Machine(const Machine& other) : MachineView(other), m_storage(other.m_storage)
{
    MachineView::operator=(at(m_storage.data()));
}

void Machine::swap(Machine& other) noexcept
{
    std::swap<MachineView>(*this, other);
    m_storage.swap(other.m_storage);
}

} // namespace celwright
