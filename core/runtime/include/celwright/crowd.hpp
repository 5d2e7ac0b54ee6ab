#pragma once

#include "celwright/machine.hpp"

#include <array>
#include <string>
#include <vector>

namespace celwright {

struct CrowdNotice {
    std::size_t index = 0; ///< The instance that it came from.
    Notice notice;
};

using CrowdSink = Sink<CrowdNotice>;

namespace detail {
struct InstanceHeader;
}

/// Many instances of one machine, updated together. The results and notices are those of updating single
/// machines in order of index, but work is done only where a key ends or something was changed.
///
/// It borrows its library, and a copy is a saved state. Only making, copying, growing and reloading allocate.
/// An index that is out of range changes nothing, and gives false, 0 or an empty pose.
class Crowd {
public:
    Crowd() = default;
    /// False, and always empty, for an unknown machine.
    Crowd(const Library& library, MachineId machine, std::size_t size = 0);
    Crowd(const Library& library, std::string_view name, std::size_t size = 0)
        : Crowd(library, library.findMachine(name), size)
    {
    }
    Crowd(Library&&, MachineId, std::size_t = 0) = delete;
    Crowd(Library&&, std::string_view, std::size_t = 0) = delete;

    explicit operator bool() const { return m_machine != nullptr; }
    [[nodiscard]] MachineId id() const;
    [[nodiscard]] std::size_t size() const { return m_shown.size(); }
    /// Bytes of heap that it holds.
    [[nodiscard]] std::size_t memoryUsed() const;

    /// The sink may read and change any instance; those of a higher index are yet to be updated. It must not
    /// copy, assign or destroy the crowd. Within it, update(), resize(), remove() and reload() do nothing.
    void update(double seconds, CrowdSink sink = {}) { update(toFlicks(seconds), sink); }
    void update(Flicks step, CrowdSink sink = {});

    /// New instances start at their first update.
    bool resize(std::size_t size);
    /// The last instance takes its index.
    bool remove(std::size_t index);
    /// As Machine::reload(), for every instance. While the machine is gone, the crowd is false and empty.
    bool reload(const Library& library);
    bool reload(Library&&) = delete;

    [[nodiscard]] ParameterId findParameter(std::string_view name) const;
    [[nodiscard]] StateId findState(std::string_view name) const;
    [[nodiscard]] VariantId findVariant(std::string_view name) const;

    /// These are as in MachineView, for one instance.
    bool set(std::size_t index, ParameterId parameter, double value);
    bool fire(std::size_t index, ParameterId trigger);
    bool setFlip(std::size_t index, bool flip);
    bool setVariant(std::size_t index, VariantId variant);
    bool setSkin(std::size_t index, SkinId skin);
    bool freeze(std::size_t index, double seconds) { return freeze(index, toFlicks(seconds)); }
    bool freeze(std::size_t index, Flicks time);
    [[nodiscard]] Vec2 moved(std::size_t index) const;
    [[nodiscard]] double get(std::size_t index, ParameterId parameter) const;
    [[nodiscard]] Pose pose(std::size_t index) const;
    [[nodiscard]] StateId state(std::size_t index) const;

    /// Shows one instance as a MachineView, for all else that can be read. It is valid during the call only.
    bool inspect(std::size_t index, Sink<MachineView> read) const;
    /// The same, keeping what is done to it: `crowd.edit(i, [](MachineView it) { it.jumpTo("hurt"); })`.
    /// Meanwhile, change that instance through the view alone. The rules for update()'s sink apply too.
    bool edit(std::size_t index, Sink<MachineView> change);

private:
    friend class CharacterCrowd;
    friend class detail::Path;
    static constexpr std::size_t notUpdating = SIZE_MAX;

    struct Setting {
        std::size_t index;
        ParameterId parameter;
        double value;
    };

    explicit Crowd(const detail::Machine& machine);

    [[nodiscard]] bool isBusy() const { return m_next != notUpdating || m_isEditing; }
    void applySettings();
    std::uint64_t hopSilently(std::size_t first, std::uint64_t candidates);
    void updateBlock(std::size_t first, CrowdSink sink);
    bool hop(std::size_t index, CrowdSink sink);
    bool settlePlainly(std::size_t index, CrowdSink sink);
    bool hopAtSpeed(std::size_t index);
    void updateFully(std::size_t index, CrowdSink sink);

    [[nodiscard]] detail::InstanceHeader unpack(std::size_t index, std::uint64_t now) const;
    void pack(std::size_t index, const detail::InstanceHeader& header, std::uint64_t now);
    void copyOut(std::size_t index, std::byte* bytes) const;
    void copyIn(std::size_t index, const std::byte* bytes);
    [[nodiscard]] std::uint64_t nowOf(std::size_t index) const { return index < m_next ? m_now : m_then; }
    [[nodiscard]] std::int64_t lastStepOf(std::size_t index) const
    {
        return index < m_next ? static_cast<std::int64_t>(m_now - m_then) : m_stepBefore;
    }
    [[nodiscard]] std::uint64_t earlyBit(std::size_t index) const
    {
        return index + 1 >= m_next && index - m_earlyFrom < 64
                   ? m_early & std::uint64_t{1} << (index - m_earlyFrom)
                   : 0;
    }
    [[nodiscard]] std::byte* record(std::size_t index) { return &m_records[index * m_recordSize]; }
    [[nodiscard]] const std::byte* record(std::size_t index) const
    {
        return &m_records[index * m_recordSize];
    }

    const detail::Machine* m_machine = nullptr;
    std::size_t m_recordSize = 0;
    std::vector<std::uint32_t> m_due;     // When each next needs work, in the low bits of m_now.
    std::vector<std::uint32_t> m_shown;   // Its step, and a few flags.
    std::vector<std::uint64_t> m_changed; // A bit for each that has a new parameter.
    std::vector<std::byte> m_records;     // The rest of it.
    // set() asks for the instance's memory and goes on, so that a run of calls waits for it only once.
    std::array<Setting, 64> m_settings{};
    std::size_t m_settingCount = 0;
    std::uint64_t m_now = 0;       // Flicks of all updates so far.
    std::uint64_t m_then = 0;      // The same before this update, where those from m_next on still are.
    std::int64_t m_stepBefore = 0; // Of the update that ended at m_then.
    std::size_t m_next = notUpdating;
    // Those of one block that have hopped before their turn. To a sink they must seem not to have.
    std::size_t m_earlyFrom = 0;
    std::uint64_t m_early = 0;
    bool m_disturbed = false; // A sink has changed when an instance is due.
    bool m_isEditing = false;
    bool m_hasWornSkins = false; // Until then, a pose is found without a look at the record.
    // What it was before a reload that lacked its machine.
    std::string m_lostName;
    std::size_t m_lostSize = 0;
};

} // namespace celwright
