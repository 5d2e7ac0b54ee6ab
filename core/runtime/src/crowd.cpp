// A crowd's instances, one at a time.
#include "crowd_layout.hpp"
#include "trail.hpp"

namespace celwright {

using detail::InstanceHeader;
using detail::readAt;
using detail::writeAt;

Crowd::Crowd(const Library& library, MachineId machine, std::size_t size)
{
    if (machine.index >= library.machines().size())
        return;
    m_machine = &library.m_data->machines[machine.index];
    m_recordSize = m_machine->info->instanceSize;
    resize(size);
}

Crowd::Crowd(const detail::Machine& machine) : m_machine(&machine), m_recordSize(machine.info->instanceSize)
{
}

MachineId Crowd::id() const
{
    return m_machine != nullptr ? idOf(*m_machine) : MachineId{};
}

std::size_t Crowd::memoryUsed() const
{
    return (m_due.capacity() + m_shown.capacity()) * sizeof(std::uint32_t) +
           m_changed.capacity() * sizeof(std::uint64_t) + m_records.capacity();
}

bool Crowd::resize(std::size_t size)
{
    if (m_machine == nullptr || isBusy() || size > m_records.max_size() / m_recordSize)
        return false;
    applySettings();
    const std::size_t oldSize = this->size();
    m_changed.resize((size + detail::crowdBlock - 1) / detail::crowdBlock);
    m_due.resize(m_changed.size() * detail::crowdBlock);
    m_shown.resize(size);
    m_records.resize(size * m_recordSize);
    for (std::size_t index = oldSize; index < size; ++index) {
        MachineView(*m_machine, record(index)).reset();
        pack(index, readAt<InstanceHeader>(record(index)), m_now);
    }
    return true;
}

bool Crowd::remove(std::size_t index)
{
    if (index >= size() || isBusy())
        return false;
    applySettings();
    const std::size_t last = size() - 1;
    inspect(last, [&](const MachineView& moved) { copyIn(index, moved.bytes().data()); });
    return resize(last);
}

bool Crowd::reload(const Library& library)
{
    if (isBusy())
        return false;
    const bool isLost = m_machine == nullptr;
    const std::string_view name = isLost ? m_lostName : m_machine->info->name;
    const std::size_t count = isLost ? m_lostSize : size();
    Crowd fresh(library, name, count);
    if (!fresh) {
        fresh.m_lostName = name;
        fresh.m_lostSize = count;
    }
    bool keptAll = fresh && !isLost;
    for (std::size_t index = 0; !isLost && index < fresh.size(); ++index) {
        inspect(index, [&](const MachineView& old) {
            fresh.edit(index, [&](MachineView instance) { keptAll &= instance.adopt(old); });
        });
    }
    *this = std::move(fresh);
    return keptAll;
}

ParameterId Crowd::findParameter(std::string_view name) const
{
    return m_machine != nullptr ? m_machine->parameterNames.find<ParameterId>(name) : ParameterId{};
}

StateId Crowd::findState(std::string_view name) const
{
    return m_machine != nullptr ? m_machine->stateNames.find<StateId>(name) : StateId{};
}

VariantId Crowd::findVariant(std::string_view name) const
{
    return m_machine != nullptr ? m_machine->variantNames.find<VariantId>(name) : VariantId{};
}

bool Crowd::set(std::size_t index, ParameterId parameter, double value)
{
    if (index >= size() || parameter.index >= m_machine->slots.size())
        return false;
    detail::prefetch(record(index) + m_machine->slots[parameter.index].offset);
    m_settings[m_settingCount++] = {index, parameter, value};
    if (m_settingCount == m_settings.size() || m_next != notUpdating)
        applySettings();
    return true;
}

void Crowd::applySettings()
{
    if (size() == 0)
        m_settingCount = 0; // A moved-from crowd has no instances to apply them to.
    for (const auto& [index, parameter, value] :
         std::span(m_settings).first(std::exchange(m_settingCount, 0))) {
        const std::uint64_t isNew = writeSlot(*m_machine, record(index), parameter, value) ? 1 : 0;
        m_changed[index / detail::crowdBlock] |= isNew << (index % detail::crowdBlock);
    }
    m_disturbed = true;
}

bool Crowd::fire(std::size_t index, ParameterId trigger)
{
    return index < size() && isTrigger(*m_machine, trigger) && set(index, trigger, 1);
}

bool Crowd::setFlip(std::size_t index, bool flip)
{
    if (index >= size())
        return false;
    auto flags = readAt<detail::Flags>(record(index), detail::flagsOffset);
    if ((flags.flip != 0) == flip)
        return true;
    if (m_machine->keepsTrail)
        return edit(index, [flip](MachineView instance) { instance.setFlip(flip); });
    flags.flip = flip ? 1 : 0;
    writeAt(record(index), detail::flagsOffset, flags);
    m_shown[index] ^= detail::shownFlipped;
    return true;
}

bool Crowd::freeze(std::size_t index, Flicks time)
{
    return edit(index, [time](MachineView instance) { instance.freeze(time); });
}

Vec2 Crowd::moved(std::size_t index) const
{
    Vec2 distance;
    inspect(index, [&](const MachineView& instance) { distance = instance.moved(); });
    return distance;
}

bool Crowd::setVariant(std::size_t index, VariantId variant)
{
    bool known = false;
    edit(index, [&](MachineView instance) { known = instance.setVariant(variant); });
    return known;
}

bool Crowd::setSkin(std::size_t index, SkinId skin)
{
    if (index >= size() || !MachineView(*m_machine, record(index)).setSkin(skin))
        return false;
    m_hasWornSkins = m_hasWornSkins || skin;
    return true;
}

double Crowd::get(std::size_t index, ParameterId parameter) const
{
    double value = 0;
    inspect(index, [&](const MachineView& instance) { value = instance.get(parameter); });
    return value;
}

Pose Crowd::pose(std::size_t index) const
{
    if (index >= size())
        return {};
    const std::uint32_t shown = m_shown[index];
    const std::uint32_t step = (shown >> detail::shownFlagBits) - (earlyBit(index) != 0 ? 1 : 0);
    const detail::Data& data = *m_machine->data;
    return {*data.steps[step].key, (shown & detail::shownFlipped) != 0,
            m_hasWornSkins ? data.skinOf(skinNumberIn(*m_machine, record(index))) : nullptr};
}

StateId Crowd::state(std::size_t index) const
{
    return index < size() ? StateId{readAt<InstanceHeader>(record(index)).state} : StateId{};
}

bool Crowd::inspect(std::size_t index, Sink<MachineView> read) const
{
    if (index >= size() || !read)
        return false;
    std::array<std::byte, detail::maxInstanceSize> bytes;
    copyOut(index, bytes.data());
    read(MachineView(*m_machine, bytes.data()));
    return true;
}

bool Crowd::edit(std::size_t index, Sink<MachineView> change)
{
    applySettings();
    return change && inspect(index, [&](const MachineView& instance) {
               const bool wasEditing = std::exchange(m_isEditing, true);
               change(instance);
               m_isEditing = wasEditing;
               copyIn(index, instance.bytes().data());
           });
}

void Crowd::copyOut(std::size_t index, std::byte* bytes) const
{
    std::memcpy(bytes, record(index), m_recordSize);
    const InstanceHeader header = unpack(index, nowOf(index));
    writeAt(bytes, 0, header);
    if (m_machine->keepsTrail && readAt<detail::Clock>(record(index)).quietUntil > detail::mustSettle)
        writeAt(bytes, detail::spentOffset, std::min(lastStepOf(index), header.clock.time));
    for (const Setting& setting : std::span(m_settings).first(m_settingCount)) {
        if (setting.index == index)
            MachineView(*m_machine, bytes).set(setting.parameter, setting.value);
    }
}

void Crowd::copyIn(std::size_t index, const std::byte* bytes)
{
    std::memcpy(record(index), bytes, m_recordSize);
    auto header = readAt<InstanceHeader>(bytes);
    if (m_machine->keepsTrail &&
        detail::trailOf(bytes).spent != std::min(lastStepOf(index), header.clock.time))
        header.endQuiet();
    pack(index, header, nowOf(index));
    m_disturbed = true;
    m_hasWornSkins = m_hasWornSkins || skinNumberIn(*m_machine, bytes) != 0;
}

} // namespace celwright
