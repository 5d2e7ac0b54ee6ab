// A loaded library, arranged for playing. Every index and pointer in it has been checked.
#pragma once

#include "celb_format.hpp"
#include "celwright/library.hpp"
#include "celwright/notice.hpp"
#include "condition.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace celwright::detail {

class NameIndex {
public:
    void add(std::string_view name)
    {
        m_entries.emplace_back(name, static_cast<std::uint32_t>(m_entries.size()));
    }

    /// Call after the last add(). False if a name was added twice.
    bool seal()
    {
        std::sort(m_entries.begin(), m_entries.end(), [](auto& a, auto& b) { return a.first < b.first; });
        const auto sameName = [](auto& a, auto& b) { return a.first == b.first; };
        return std::adjacent_find(m_entries.begin(), m_entries.end(), sameName) == m_entries.end();
    }

    template <class Id>
    [[nodiscard]] Id find(std::string_view name) const
    {
        const auto found = std::lower_bound(m_entries.begin(), m_entries.end(), name,
                                            [](auto& entry, auto wanted) { return entry.first < wanted; });
        return found != m_entries.end() && found->first == name ? Id{found->second} : Id{};
    }

private:
    std::vector<std::pair<std::string_view, std::uint32_t>> m_entries;
};

struct Cue {
    std::string_view name;
    EventId event;
    Value value;
    const EventInfo* info;
};

/// In 256ths of a pixel.
struct Distance {
    std::int64_t x = 0;
    std::int64_t y = 0;

    Distance operator+(Distance other) const { return {x + other.x, y + other.y}; }
    Distance operator-(Distance other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Distance&) const = default;
};

struct Key {
    const FrameInfo* frame;
    FrameId frameId;
    ClipId clip;
    std::uint32_t index; // Within its clip.
    bool flip;
    Vec2 anchor;
    std::span<const Cue> cues;
    std::span<const Point> points;
    std::span<const Box> boxes;
    std::span<const Window> windows;
    Distance move;

    [[nodiscard]] bool opens(std::uint32_t window) const
    {
        return std::any_of(windows.begin(), windows.end(),
                           [=](const Window& it) { return it.id.index == window; });
    }
};

/// Positions here and in Clip are in thousandths of a flick.
struct Step {
    std::int64_t start;
    std::int64_t end;
    const Key* key;
    std::uint32_t keyIndex;
    bool hasCues;

    // A "hop" is the commonest update: from the end of this step into the next step, and no further.
    std::uint32_t index = 0;     // Within its clip.
    std::uint32_t next = 0;      // Within Data::steps.
    std::uint32_t hopFlicks = 0; // How long the next lasts; 0 if there is none, or it takes a full update.
    bool wraps = false;
    std::span<const Notice> hopNotices{};

    std::uint32_t run = 0;  // Which of the lap's runs of steps with a `hit` box it is in, from 1.
    Distance movedBefore{}; // By the earlier steps of the lap.
};

/// About 1.5 s. Two times that are within twice this can be compared in 32 bits.
inline constexpr std::int64_t longestWait = std::int64_t{1} << 30;

struct Clip {
    ClipId id;
    bool repeats;
    std::uint32_t loopStep;
    std::int64_t length;
    std::span<const Step> steps;
    std::uint32_t firstStep; // Within Data::steps.
    bool stepped = false;
    bool moves = false;
    bool strikes = false;  // It has a `hit` box.
    float hurtRadius = -1; // How far from the anchor its `hurt` boxes reach, along either axis.

    [[nodiscard]] bool leavesTrail() const { return moves || strikes || hurtRadius >= 0; }
    [[nodiscard]] std::uint32_t lastStep() const { return static_cast<std::uint32_t>(steps.size() - 1); }
    [[nodiscard]] std::int64_t loopStart() const { return steps[loopStep].start; }
    [[nodiscard]] std::uint32_t stepAt(std::int64_t position) const
    {
        const auto found = std::upper_bound(steps.begin(), steps.end() - 1, position,
                                            [](std::int64_t at, const Step& step) { return at < step.end; });
        return static_cast<std::uint32_t>(found - steps.begin());
    }
};

/// floor(value × times / over), for a value below `over`, where the product may not fit in 64 bits.
constexpr std::int64_t scaled(std::int64_t value, std::int64_t times, std::int64_t over)
{
    std::int64_t quotient = 0;
    std::int64_t rest = 0;
    // Long multiplication in digits of six bits, which is the room that the longest lap leaves.
    for (int shift = 54; shift >= 0; shift -= 6) {
        rest = rest * 64 + value * ((times >> shift) & 63);
        quotient = quotient * 64 + rest / over;
        rest %= over;
    }
    return quotient;
}
static_assert(maxDuration.count() * celb::speedUnit < std::int64_t{1} << 56);

/// The position that is as far through `to` as `position` is through `from`. The very end of a lap is the
/// start of the next, except from one `once` clip to another.
inline std::int64_t samePhase(std::int64_t position, const Clip& from, const Clip& to)
{
    if (position == from.length)
        return from.repeats || to.repeats ? 0 : to.length;
    return from.length == to.length ? position : scaled(position, to.length, from.length);
}

struct Rule {
    std::uint32_t to;
    bool restart;
    bool keepPhase;
    bool readsAtEnd;
    bool readsKey;
    bool readsTime;
    bool readsWindows;
    // The rule's bit in Judge's cache. 0 after the first 64 rules, or if it reads a trigger or a built-in.
    std::uint64_t steadyBit;
    std::span<const Operation> condition;
    std::span<const Cue> cues;
};

/// What a state plays, in one variant and one direction.
struct Appearance {
    const Clip* clip;
    bool flip;
};

struct State {
    std::uint32_t firstAppearance;
    std::uint32_t appearanceCount; // 1, or its 2, 4 or 8 directions.
    const Slot* x;                 // These three are null if not used.
    const Slot* y;
    const Slot* speedSlot;
    double speedFactor;
    double holdCosine; // See celb::StateExtra.
    std::int32_t speed;
    // What its rules read besides parameters, which decides when settling can be skipped.
    bool readsAtEnd;
    bool readsKey;
    bool readsTime;
    bool readsWindows;
    bool reportsExit;
    bool isPlain; // None of those holds, and it has neither directions nor a speed parameter.
    std::span<const celb::Exit> exits;
};

struct Machine {
    const Data* data;
    const MachineInfo* info;
    std::uint32_t initial;
    bool keepsTrail = false;    // See trail.hpp.
    std::uint32_t liveSize = 0; // Of an instance, up to the end of its parameters.
    float hurtRadius = 0;       // As a clip's; infinite if motion may have brought it from anywhere.
    std::vector<Slot> slots;
    std::vector<std::uint32_t> triggerOffsets;
    std::vector<State> states;
    std::vector<Rule> rules;
    std::vector<Appearance> appearances; // The machine's own, and then as many for each variant.
    std::uint32_t appearancesPerVariant;
    NameIndex parameterNames;
    NameIndex stateNames;
    NameIndex variantNames;
};

/// Its parts point at each other, so it is built in place and never copied.
struct Data {
    Data() = default;
    Data(const Data&) = delete;
    Data& operator=(const Data&) = delete;
    ~Data() = default;

    LoadError errorCode = LoadError::None;
    std::string error;

    std::vector<char> strings;
    std::vector<PageInfo> pages;
    std::vector<FrameInfo> frames;
    std::vector<EventInfo> events;
    std::vector<Cue> cues;
    std::vector<Point> points;
    std::vector<Property> properties;
    std::vector<Property> traits;
    std::vector<Window> windows;
    std::vector<Window> openings;
    std::vector<Box> boxes;
    std::vector<Key> keys;
    std::vector<Step> steps;
    std::vector<Notice> hopNotices;
    // For each step: its hopFlicks if that hop has no notices, or 0.
    std::vector<std::uint32_t> silentHopFlicks;
    std::vector<StepInfo> stepInfos;
    std::vector<Clip> clips;
    std::vector<ClipInfo> clipInfos;

    std::vector<Operation> code;
    std::vector<celb::Exit> exits;
    std::vector<ParameterInfo> parameterInfos;
    std::vector<StateInfo> stateInfos;
    std::vector<ParameterId> ruleParameters;
    std::vector<WindowId> ruleWindows;
    std::vector<RuleInfo> ruleInfos;
    std::vector<VariantInfo> variantInfos;
    std::vector<Machine> machines;
    std::vector<MachineInfo> machineInfos;

    NameIndex frameNames;
    NameIndex clipNames;
    NameIndex eventNames;
    NameIndex windowNames;
    NameIndex machineNames;
};

} // namespace celwright::detail

inline celwright::Pose::Pose(const detail::Key& key, bool flipSprite)
    : m_key(&key), m_flipped(key.flip != flipSprite)
{
}
