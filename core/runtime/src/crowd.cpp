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
    *this = Crowd(library.m_data->machines[machine.index]);
    resize(size);
}

Crowd::Crowd(const detail::Machine& machine)
    : m_machine(&machine), m_stepPoses(machine.data->stepPoses.data()), m_slots(machine.slots),
      m_recordSize(machine.info->instanceSize - detail::recordOverlap)
{
}

MachineId Crowd::id() const
{
    return m_machine != nullptr ? idOf(*m_machine) : MachineId{};
}

std::size_t Crowd::memoryUsed() const
{
    return (m_due.capacity() + m_shown.capacity() + m_frames.capacity()) * sizeof(std::uint32_t) +
           (m_changed.capacity() + m_untold.words.capacity()) * sizeof(std::uint64_t) +
           m_shares.capacity() * sizeof(Share) + m_records.capacity();
}

bool Crowd::resize(std::size_t size)
{
    if (m_machine == nullptr || isBusy() ||
        size > std::min<std::size_t>(m_records.max_size() / m_recordSize - 1, UINT32_MAX))
        return false;
    applySettings();
    const std::size_t oldSize = this->size();
    m_changed.resize((size + detail::crowdBlock - 1) / detail::crowdBlock);
    if (size % detail::crowdBlock != 0)
        m_changed.back() &= detail::presentFrom(size - size % detail::crowdBlock, size);
    m_due.resize(m_changed.size() * detail::crowdBlock);
    m_untold.words.resize(m_changed.size());
    m_shares.resize((size + shareSize - 1) / shareSize);
    m_shown.resize(size);
    m_frames.resize(size);
    m_records.resize(detail::recordOverlap + size * m_recordSize);
    std::array<std::byte, detail::maxInstanceSize> fresh;
    MachineView(*m_machine, fresh.data()).reset();
    for (std::size_t index = oldSize; index < size; ++index) {
        copyIn(index, fresh.data());
        detail::setBitIf(true, m_untold.words, index);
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
    detail::setBitIf(true, m_untold.words, index);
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
    fresh.m_heardKinds = m_heardKinds;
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

bool Crowd::mute(Notice::Kind kind, bool isMuted)
{
    if (m_isUpdating || kind > Notice::Kind::Exit)
        return false;
    m_heardKinds = isMuted ? m_heardKinds & ~detail::bitOf(kind) : m_heardKinds | detail::bitOf(kind);
    return true;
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

CELWRIGHT_FLATTEN bool Crowd::set(Members members, ParameterId parameter, std::span<const float> values)
{
    if (m_machine == nullptr || parameter.index >= m_machine->slots.size())
        return false;
    applySettings();
    // Copies, since for all that the compiler knows, writing to a record could change these.
    const detail::Slot slot = m_machine->slots[parameter.index];
    std::byte* const records = m_records.data();
    const std::size_t recordSize = m_recordSize;
    const std::size_t present = size();
    const std::size_t count = std::min(members.size(), values.size());

    constexpr std::size_t ahead = 16;
    for (std::size_t at = 0; at < count; ++at) {
        if (at + ahead < count && members[at + ahead] < present)
            detail::prefetch(records + members[at + ahead] * recordSize + slot.offset);
        const std::size_t index = members[at];
        if (index < present && isFloatOrBool(slot))
            detail::setBitIf(writeFloatOrBool(records + index * recordSize, slot, values[at]), m_changed,
                             index);
        else if (index < present)
            applySetting(index, parameter, values[at]);
    }
    for (std::size_t at = 0; m_isUpdating && at < count; ++at) {
        if (members[at] < present)
            disturb(members[at]);
    }
    return true;
}

inline void Crowd::applySetting(std::size_t index, ParameterId parameter, double value)
{
    detail::setBitIf(writeSlot(*m_machine, record(index), parameter, value), m_changed, index);
}

void Crowd::setInUpdate(std::size_t index, ParameterId parameter, double value)
{
    applySetting(index, parameter, value);
    disturb(index);
}

CELWRIGHT_FLATTEN void Crowd::applySettings()
{
    if (m_settingCount == 0)
        return;
    // A moved-from crowd has no instances to apply them to.
    for (const auto& [index, parameter, value] : std::span(m_settings).first(size() > 0 ? m_settingCount : 0))
        applySetting(index, parameter, value);
    m_settingCount = 0;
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
    detail::setBitIf(true, m_untold.words, index);
    return true;
}

bool Crowd::freeze(std::size_t index, Flicks time)
{
    return edit(index, [time](MachineView instance) { instance.freeze(time); });
}

Vec2 Crowd::moved(std::size_t index) const
{
    Vec2 distance;
    if (index < size() && m_machine->longestMove > 0)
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
    if (isEarly(index))
        undoEarlyHop(index);
    show(index, m_shown[index]);
    disturb(index);
    return true;
}

double Crowd::get(std::size_t index, ParameterId parameter) const
{
    double value = 0;
    inspect(index, [&](const MachineView& instance) { value = instance.get(parameter); });
    return value;
}

StateId Crowd::state(std::size_t index) const
{
    return index < size() ? StateId{detail::HeaderFields(record(index)).state()} : StateId{};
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
               bool& isEditing = m_isUpdating ? shareOf(index).isInUse : m_isEditing;
               const bool wasEditing = std::exchange(isEditing, true);
               change(instance);
               isEditing = wasEditing;
               copyIn(index, instance.bytes().data());
           });
}

void Crowd::copyOut(std::size_t index, std::byte* bytes) const
{
    constexpr std::size_t start = sizeof(InstanceHeader);
    std::memcpy(bytes + start, record(index) + start, m_machine->info->instanceSize - start);
    const InstanceHeader header = unpack(index, nowOf(index));
    writeAt(bytes, 0, header);
    if (m_machine->keepsTrail && detail::isQuietRecord(record(index)))
        writeAt(bytes, detail::spentOffset, std::min(lastStepOf(index), header.clock.time));
    for (const Setting& setting : std::span(m_settings).first(m_settingCount)) {
        if (setting.index == index)
            MachineView(*m_machine, bytes).set(setting.parameter, setting.value);
    }
}

void Crowd::copyIn(std::size_t index, const std::byte* bytes)
{
    constexpr std::size_t start = sizeof(InstanceHeader);
    std::memcpy(record(index) + start, bytes + start, m_machine->info->instanceSize - start);
    auto header = readAt<InstanceHeader>(bytes);
    if (m_machine->keepsTrail &&
        detail::trailOf(bytes).spent != std::min(lastStepOf(index), header.clock.time))
        header.endQuiet();
    pack(index, header, nowOf(index));
    disturb(index);
}

} // namespace celwright
