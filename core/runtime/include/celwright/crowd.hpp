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

/// Some instances of a crowd: a run of them, or those of a list, which it borrows.
class Members {
public:
    constexpr Members(std::size_t first, std::size_t count) : m_first(first), m_count(count) {}
    constexpr Members(std::span<const std::uint32_t> list) : m_list(list.data()), m_count(list.size()) {}
    Members(std::span<std::uint32_t> list) : Members(std::span<const std::uint32_t>(list)) {}
    Members(const std::vector<std::uint32_t>& list) : Members(std::span(list)) {}

    [[nodiscard]] constexpr std::size_t size() const { return m_count; }
    constexpr std::size_t operator[](std::size_t at) const
    {
        return m_list != nullptr ? m_list[at] : m_first + at;
    }

private:
    const std::uint32_t* m_list = nullptr;
    std::size_t m_first = 0;
    std::size_t m_count;
};

/// What to fill a buffer with.
struct Batch {
    static constexpr std::uint32_t anyPage = 0xFFFFFFFF;

    Members members;                 ///< In the order of drawing.
    std::span<const Vec2> positions; ///< By index in the crowd. A member that has none is left out.
    float scale = 1;
    std::uint32_t page = anyPage; ///< Members that show another are left out.
};

/// One sprite for instanced drawing. Texture coordinates go from 0 to 1, from the page's top left.
struct SpriteInstance {
    RectF destination;
    Vec2 topLeft; ///< The texture coordinates of those corners; for a flipped pose, x goes down.
    Vec2 bottomRight;
};

/// Where two floats of a vertex go, in bytes. The position comes first; all else is left as it is.
struct VertexLayout {
    std::size_t stride = 16;
    std::size_t uvOffset = 8;
};

namespace detail {

struct Appearance;
struct InstanceHeader;
struct State;
struct Turns;

// An instance's `shown` word is its step, above this flag and those of crowd_layout.hpp.
inline constexpr std::uint32_t shownFlipped = 1;
inline constexpr std::uint32_t shownFlagBits = 5;
inline constexpr std::uint32_t shownFlags = (1U << shownFlagBits) - 1;

/// Instances whose due times are compared at once. The list of those times is padded to whole blocks.
inline constexpr std::size_t crowdBlock = 64;

inline constexpr std::size_t crowdShare = 2048;

/// A bit for each instance of a share, by its place there.
struct ShareBits {
    [[nodiscard]] bool has(std::size_t at) const
    {
        return (words[at / crowdBlock] >> (at % crowdBlock) & 1U) != 0;
    }
    void clear(std::size_t at) { words[at / crowdBlock] &= ~(std::uint64_t{1} << (at % crowdBlock)); }

    std::array<std::uint64_t, crowdShare / crowdBlock> words;
};

/// What has been done to a share's instances before their turn. To a sink it must seem not to have been.
struct EarlyWork {
    ShareBits settled; // Their new parameters leave them in their state.
    ShareBits hopped;
    std::array<std::uint32_t, crowdShare> shownBefore; // By those that hopped.
};

constexpr std::uint32_t bitOf(Notice::Kind kind)
{
    return 1U << static_cast<unsigned>(kind);
}

/// A bit for each instance whose pose a renderer has yet to be told of. A copy may replace any crowd, so it
/// has them all.
struct UntoldPoses {
    UntoldPoses() = default;
    UntoldPoses(const UntoldPoses& other) : words(other.words.size(), ~std::uint64_t{0}) {}
    UntoldPoses(UntoldPoses&&) = default;
    UntoldPoses& operator=(const UntoldPoses& other)
    {
        if (this != &other)
            words.assign(other.words.size(), ~std::uint64_t{0});
        return *this;
    }
    UntoldPoses& operator=(UntoldPoses&&) = default;
    ~UntoldPoses() = default;

    std::vector<std::uint64_t> words;
};

} // namespace detail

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

    /// Has updates leave out the notices of a kind, or send them again. Most are of loops, which few games
    /// need. False within an update, or for a kind that there is not.
    bool mute(Notice::Kind kind, bool isMuted = true);

    /// An update in shares, for a game's own threads. Between beginUpdate() and endUpdate(), the members of
    /// one share may be used by one thread at a time, and different shares at once: to be updated, read,
    /// changed or drawn. What a sink must not do, and takeChanged(), must wait. The results are those of
    /// update().
    static constexpr std::size_t shareSize = detail::crowdShare;
    [[nodiscard]] std::size_t shareCount() const { return m_shares.size(); }
    [[nodiscard]] Members share(std::size_t share) const;
    [[nodiscard]] bool isUpdating() const { return m_isUpdating; }
    /// False within another update or an edit.
    bool beginUpdate(double seconds) { return beginUpdate(toFlicks(seconds)); }
    bool beginUpdate(Flicks step);
    /// Does nothing to one that has been updated already.
    void updateShare(std::size_t share, CrowdSink sink = {});
    /// Call it once the threads are done. It updates any share that they left. False within a sink or an
    /// edit.
    bool endUpdate(CrowdSink sink = {});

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
    bool set(std::size_t index, ParameterId parameter, double value)
    {
        if (index >= size() || parameter.index >= m_slots.size())
            return false;
        if (m_isUpdating) {
            setInUpdate(index, parameter, value);
            return true;
        }
        detail::prefetch(record(index), m_slots[parameter.index].offset);
        m_settings[m_settingCount++] = {index, parameter, value};
        if (m_settingCount == m_settings.size())
            applySettings();
        return true;
    }
    bool fire(std::size_t index, ParameterId trigger);
    bool setFlip(std::size_t index, bool flip);
    bool setVariant(std::size_t index, VariantId variant);
    bool setSkin(std::size_t index, SkinId skin);
    bool freeze(std::size_t index, double seconds) { return freeze(index, toFlicks(seconds)); }
    bool freeze(std::size_t index, Flicks time);
    [[nodiscard]] Vec2 moved(std::size_t index) const;
    [[nodiscard]] double get(std::size_t index, ParameterId parameter) const;
    [[nodiscard]] Pose pose(std::size_t index) const
    {
        // All inline, and with one branch, so that a loop which asks only for frames reads only those.
        if (index < (m_isUpdating ? 0 : size())) [[likely]]
            return storedPose(index);
        if (index >= size())
            return {};
        return isEarly(index) ? plainPose(shownBy(index)) : storedPose(index);
    }
    [[nodiscard]] StateId state(std::size_t index) const;

    /// These are for many at once. There is a value for each of the members, in their order; any beyond the
    /// last value are left out.
    [[nodiscard]] Members all() const { return {0, size()}; }
    /// False for an unknown parameter.
    bool set(Members members, ParameterId parameter, std::span<const float> values);

    /// The frame of every instance, kept up to date. It lasts until the crowd is resized, assigned or
    /// reloaded. Within an update, it is right for the shares that are done, and pose() is for all.
    [[nodiscard]] std::span<const FrameId> frames() const { return m_frames; }

    /// Lists, in order, the instances whose key, frame or flip has changed since they were last listed, and
    /// those that are new at their index. Those for which there is no room wait for the next call. A copy or
    /// a reload lists them all.
    std::span<std::uint32_t> takeChanged(std::span<std::uint32_t> room);

    /// These fill a buffer for drawing, as far as it has room, and return how many sprites they wrote.
    /// The bytes take a SpriteInstance every `stride`.
    std::size_t writeInstances(const Batch& batch, std::span<std::byte> bytes, std::size_t stride) const;
    std::size_t writeInstances(const Batch& batch, std::span<SpriteInstance> instances) const
    {
        return writeInstances(batch, std::as_writable_bytes(instances), sizeof(SpriteInstance));
    }
    /// Four vertices for each sprite, clockwise from its top left.
    std::size_t writeVertices(const Batch& batch, std::span<std::byte> bytes, VertexLayout layout = {}) const;

    /// Shows one instance as a MachineView, for all else that can be read. It is valid during the call only.
    bool inspect(std::size_t index, Sink<MachineView> read) const;
    /// The same, keeping what is done to it: `crowd.edit(i, [](MachineView it) { it.jumpTo("hurt"); })`.
    /// Meanwhile, change that instance through the view alone. The rules for update()'s sink apply too.
    bool edit(std::size_t index, Sink<MachineView> change);

private:
    friend class CharacterCrowd;
    friend class detail::Path;

    struct Setting {
        std::size_t index;
        ParameterId parameter;
        double value;
    };

    /// How far an update has come.
    struct Share {
        static constexpr std::size_t done = SIZE_MAX;

        std::size_t next = done;            // Instances from this one on are still at m_then.
        detail::EarlyWork* early = nullptr; // On the stack of the thread that is updating it.
        bool disturbed = false;             // A sink has changed one of those instances.
        bool isInUse = false;               // By updateShare() or edit().
        std::array<std::byte, 64> gap{};    // So that no two threads write to one cache line.
    };

    explicit Crowd(const detail::Machine& machine);

    [[nodiscard]] bool isBusy() const { return m_isUpdating || m_isEditing; }
    void applySetting(std::size_t index, ParameterId parameter, double value);
    void setInUpdate(std::size_t index, ParameterId parameter, double value);
    void applySettings();
    void disturb(std::size_t index) { shareOf(index).disturbed |= index >= shareOf(index).next; }
    void updateInPasses(Share& share, std::size_t first, std::size_t end, CrowdSink sink);
    void judgeChanged(std::size_t first, std::size_t blocks, detail::Turns& turns,
                      detail::ShareBits& settled);
    [[nodiscard]] std::uint16_t successorOf(std::size_t index) const;
    void takeListedTurns(Share& share, std::size_t first, const detail::Turns& turns, CrowdSink sink);
    void takeTurn(std::size_t index, CrowdSink sink);
    void undoEarlyHop(std::size_t index);
    bool hop(std::size_t index, CrowdSink sink);
    bool enterPlainly(std::size_t index, std::uint16_t to, CrowdSink sink);
    bool hopAtSpeed(std::size_t index);
    void updateFully(std::size_t index, CrowdSink sink);

    [[nodiscard]] Pose plainPose(std::uint32_t shown) const
    {
        return m_stepPoses[shown >> detail::shownFlagBits].mirroredIf((shown & detail::shownFlipped) != 0);
    }
    [[nodiscard]] Pose storedPose(std::size_t index) const
    {
        Pose pose = plainPose(m_shown[index]);
        pose.m_frame = m_frames[index];
        return pose;
    }
    template <class Write>
    std::size_t writeQuads(const Batch& batch, std::size_t room, Write write) const;
    inline void show(std::size_t index, std::uint32_t shown); // In crowd_layout.hpp.
    void tell(std::size_t index, const Notice& notice, CrowdSink sink) const
    {
        if ((m_heardKinds & detail::bitOf(notice.kind)) != 0)
            sink({index, notice});
    }

    [[nodiscard]] detail::InstanceHeader unpack(std::size_t index, std::uint64_t now) const;
    void pack(std::size_t index, const detail::InstanceHeader& header, std::uint64_t now);
    void schedule(std::size_t index, const detail::Clock& clock, const detail::State& state,
                  const detail::Appearance& appearance, std::uint64_t now);
    void copyOut(std::size_t index, std::byte* bytes) const;
    void copyIn(std::size_t index, const std::byte* bytes);
    [[nodiscard]] Share& shareOf(std::size_t index) { return m_shares[index / shareSize]; }
    [[nodiscard]] const Share& shareOf(std::size_t index) const { return m_shares[index / shareSize]; }
    [[nodiscard]] std::uint64_t nowOf(std::size_t index) const
    {
        return index < shareOf(index).next ? m_now : m_then;
    }
    [[nodiscard]] std::int64_t lastStepOf(std::size_t index) const
    {
        return index < shareOf(index).next ? static_cast<std::int64_t>(m_now - m_then) : m_stepBefore;
    }
    /// Null unless the instance awaits its turn in a share that is being updated.
    [[nodiscard]] detail::EarlyWork* earlyWorkOn(std::size_t index) const
    {
        return index >= shareOf(index).next ? shareOf(index).early : nullptr;
    }
    [[nodiscard]] bool isEarly(std::size_t index) const
    {
        const detail::EarlyWork* early = earlyWorkOn(index);
        return early != nullptr && early->hopped.has(index % shareSize);
    }
    [[nodiscard]] std::uint32_t shownBy(std::size_t index) const
    {
        if (!isEarly(index))
            return m_shown[index];
        return (shareOf(index).early->shownBefore[index % shareSize] & ~detail::shownFlags) |
               (m_shown[index] & detail::shownFlags);
    }
    [[nodiscard]] std::byte* record(std::size_t index) { return &m_records[index * m_recordSize]; }
    [[nodiscard]] const std::byte* record(std::size_t index) const
    {
        return &m_records[index * m_recordSize];
    }

    const detail::Machine* m_machine = nullptr;
    // What the inline functions need of it and its library.
    const Pose* m_stepPoses = nullptr;
    std::span<const detail::Slot> m_slots;
    std::size_t m_recordSize = 0;
    std::vector<std::uint32_t> m_due;   // When each next needs work, in the low bits of m_now.
    std::vector<std::uint32_t> m_shown; // Its step, and a few flags.
    std::vector<FrameId> m_frames;
    std::vector<std::uint64_t> m_changed; // A bit for each that has a new parameter.
    detail::UntoldPoses m_untold;
    std::vector<std::byte> m_records; // The rest of it.
    // set() asks for the instance's memory and goes on, so that a run of calls waits for it only once.
    std::array<Setting, 64> m_settings{};
    std::size_t m_settingCount = 0;
    std::uint64_t m_now = 0;       // Flicks of all updates so far.
    std::uint64_t m_then = 0;      // The same before this update.
    std::int64_t m_stepBefore = 0; // Of the update that ended at m_then.
    std::vector<Share> m_shares;
    std::uint32_t m_heardKinds = ~0U;
    bool m_isUpdating = false;
    bool m_isEditing = false;
    // What it was before a reload that lacked its machine.
    std::string m_lostName;
    std::size_t m_lostSize = 0;
};

} // namespace celwright
