// What lies behind the handles of celwright.h.
#pragma once

#include "celwright.h"
#include "celwright/celwright.hpp"

#include <memory>
#include <vector>

namespace celwright::c {

/// A library, with its contents converted once to C structs, so that asking for one only returns a pointer.
class Contents {
public:
    explicit Contents(const Library& library);
    Contents(const Contents&) = delete;
    Contents& operator=(const Contents&) = delete;
    ~Contents() = default;

    [[nodiscard]] const Library& library() const { return m_library; }
    [[nodiscard]] const celw_library_info& info() const { return m_info; }
    [[nodiscard]] const celw_pose* find(const Pose& pose) const
    {
        return pose ? m_info.poses[indexOfPose(pose)] : nullptr;
    }
    [[nodiscard]] std::int32_t indexOfPose(const Pose& pose) const
    {
        const std::size_t unflipped = pose.number() & ~1U;
        const std::size_t first = m_skinned.empty() ? unflipped : findSkinned(unflipped, pose.frame());
        return static_cast<std::int32_t>(first + (pose.flipped() ? 1 : 0));
    }
    /// The state's property, or else its clip's.
    [[nodiscard]] const celw_value* propertyOf(const MachineView& machine, const char* name) const;

    /// The most that any key has.
    [[nodiscard]] std::size_t mostPoints() const { return m_mostPoints; }
    [[nodiscard]] std::size_t mostBoxes() const { return m_mostBoxes; }

private:
    /// A key's two poses with another frame.
    struct Skinned {
        FrameId frame;
        std::uint32_t firstPose;

        static bool isBefore(const Skinned& skinned, FrameId other)
        {
            return skinned.frame.index < other.index;
        }
    };

    [[nodiscard]] std::size_t findSkinned(std::size_t unflipped, FrameId frame) const;
    void addSkinnedPoses(std::span<const Pose> plain, std::vector<celw_pose>& described);
    celw_pose inSkin(celw_pose described, SkinId skin);

    template <class Item>
    const Item* keep(std::vector<Item> items);
    template <class Item>
    const Item* const* keepListed(std::vector<Item> items);
    template <class Range, class Convert>
    auto list(const Range& range, Convert convert);
    template <class Id>
    const std::int32_t* keepIndexes(std::span<const Id> ids);
    const celw_property* const* listProperties(std::span<const Property> properties);

    celw_clip describe(const ClipInfo& clip);
    celw_state describe(const StateInfo& state);
    celw_rule describe(const RuleInfo& rule);
    celw_machine_info describe(const MachineInfo& machine);
    celw_character_info describe(const CharacterInfo& character);
    celw_box describe(const Box& box);
    celw_pose describe(const Pose& pose);

    Library m_library;
    celw_library_info m_info{};
    std::vector<std::vector<Skinned>> m_skinned; // By key, in order of frame. Empty without skins.
    std::size_t m_mostPoints = 0;
    std::size_t m_mostBoxes = 0;
    std::vector<std::shared_ptr<const void>> m_kept;
};

using SharedContents = std::shared_ptr<const Contents>;

template <class Id>
Id handle(std::int32_t index)
{
    return Id{static_cast<std::uint32_t>(index)};
}

template <class Tag>
std::int32_t indexOf(Handle<Tag> id)
{
    return static_cast<std::int32_t>(id.index);
}

/// A negative index wraps to one that is out of range.
inline std::size_t memberAt(std::int32_t member)
{
    return static_cast<std::size_t>(member);
}

inline const char* textOf(std::string_view text)
{
    return text.empty() ? "" : text.data();
}

inline celw_value valueOf(const Value& value)
{
    return {value.number, textOf(value.text), static_cast<std::int32_t>(value.type)};
}

inline constexpr celw_value noValue{0, "", CELW_VALUE_NONE};

inline celw_point describePoint(const Point& point)
{
    return {textOf(point.name), point.x, point.y, point.angle};
}

/// Never null.
const celw_value* valueAmong(const celw_property* const* properties, std::int32_t count, const char* name);

inline void writeOut(Vec2 vector, celw_vec2* out)
{
    if (out != nullptr)
        *out = {vector.x, vector.y};
}

/// A notice with a copy of its value, which would last only for the callback.
struct KeptNotice {
    static KeptNotice of(const celw_notice& notice) { return {notice, *notice.value}; }
    /// Points it at that copy, until it is next moved.
    const celw_notice* link()
    {
        notice.value = &value;
        return &notice;
    }

    celw_notice notice;
    celw_value value;
};

/// Passes notices and verdicts to C callbacks, for the length of one call.
class Listener {
public:
    Listener(const SharedContents& contents, celw_notice_fn notify, void* user)
        : m_owner(contents), m_notify(notify), m_user(user)
    {
    }

    /// Empty if there is no callback, which makes the runtime keep a clip's first events for later.
    template <class Argument = Notice>
    Sink<Argument> sink()
    {
        return m_notify != nullptr ? Sink<Argument>(*this) : Sink<Argument>();
    }

    void operator()(const Notice& notice) { send(notice, CELW_NONE); }
    void operator()(const CrowdNotice& from) { send(from.notice, static_cast<std::int32_t>(from.index)); }

    /// Keeps the data alive. Call it before any callback, which may destroy the data's last owner.
    const SharedContents& hold()
    {
        if (!m_held)
            m_held = m_owner;
        return m_held;
    }

private:
    void send(const Notice& notice, std::int32_t member);

    const SharedContents& m_owner;
    SharedContents m_held;
    celw_notice_fn m_notify;
    void* m_user;
};

void tellVerdict(const RuleVerdict& verdict, const SharedContents& contents, celw_verdict_fn observe,
                 void* user);

/// Calls `operation` with the view of a machine or a character, a sink and an observer.
template <class Sprite, class Operation>
void runObserved(Sprite* sprite, celw_notice_fn notify, void* user, Operation operation)
{
    if (sprite == nullptr)
        return;
    Listener listener(sprite->contents, notify, user);
    const auto observer = [&listener, observe = sprite->observe,
                           observerUser = sprite->observerUser](const RuleVerdict& verdict) {
        tellVerdict(verdict, listener.hold(), observe, observerUser);
    };
    operation(sprite->view, listener.sink(),
              sprite->observe != nullptr ? RuleObserver(observer) : RuleObserver());
}

/// What `read` makes of a member of either kind of crowd, or `fallback` if there is no such member.
template <class Members, class Result, class Read>
Result readMember(const Members* crowd, std::int32_t member, Result fallback, const Read& read)
{
    Result result = fallback;
    if (crowd != nullptr)
        crowd->crowd.inspect(memberAt(member), [&](const auto& view) { result = read(view); });
    return result;
}

template <class Members>
bool isIdle(const Members* crowd)
{
    if constexpr (std::is_same_v<Members, celw_crowd>)
        return crowd != nullptr && !crowd->isCallingBack && !crowd->crowd.isUpdating();
    else
        return crowd != nullptr && !crowd->isCallingBack;
}

template <class Members>
void updateMembers(Members* crowd, Flicks step, celw_notice_fn notify, void* user)
{
    if (!isIdle(crowd))
        return;
    crowd->isCallingBack = true;
    crowd->crowd.update(step, Listener(crowd->contents, notify, user).sink<CrowdNotice>());
    crowd->isCallingBack = false;
}

/// Whether the sprite could be one of the crowd's members.
template <class Members, class Sprite>
bool areAlike(const Members* crowd, const Sprite* sprite)
{
    return crowd != nullptr && sprite != nullptr && crowd->contents == sprite->contents &&
           crowd->crowd.id() == sprite->view.id();
}

/// Room for one character's placed poses as C structs, so that reading them allocates nothing.
class PlacedList {
public:
    PlacedList(const Contents& contents, CharacterId character);
    PlacedList(const PlacedList&) = delete;
    PlacedList& operator=(const PlacedList&) = delete;
    PlacedList(PlacedList&&) = default;
    PlacedList& operator=(PlacedList&&) = default;
    ~PlacedList() = default;

    const celw_placed_poses* fill(const Contents& contents, const PlacedPoses& poses);

private:
    template <class Item>
    struct Room {
        explicit Room(std::size_t size) : items(size)
        {
            pointers.reserve(size);
            for (const Item& item : items)
                pointers.push_back(&item);
        }

        std::vector<Item> items;
        std::vector<const Item*> pointers;
        std::size_t used = 0;
    };

    void placeMarks(const PlacedPose& placed, celw_placed_pose& described);

    std::span<const PartInfo> m_parts;
    Room<celw_placed_pose> m_poses;
    Room<celw_point> m_points;
    Room<celw_box> m_boxes;
    celw_placed_poses m_list{};
};

inline constexpr celw_placed_poses noPoses{0, nullptr};

/// The part's machine; false if it plays a clip or follows.
inline MachineView machineOfPart(const CharacterView& character, std::int32_t part)
{
    const MachineView machine = character.part(handle<PartId>(part));
    return machine.id() ? machine : MachineView();
}

std::size_t copyOut(std::span<const std::byte> saved, void* bytes, std::size_t room);

inline std::span<const std::byte> bytesOf(const void* bytes, std::size_t size)
{
    return {static_cast<const std::byte*>(bytes), bytes != nullptr ? size : 0};
}

} // namespace celwright::c

struct celw_library {
    celwright::c::SharedContents contents;
};

struct celw_player {
    celwright::Player player;
    celwright::c::SharedContents contents;
};

struct celw_machine {
    celwright::MachineView view;
    celwright::c::SharedContents contents;
    std::vector<std::byte> storage{}; // Empty in the machine that a verdict borrows.
    celw_verdict_fn observe = nullptr;
    void* observerUser = nullptr;
};

struct celw_crowd {
    celwright::Crowd crowd;
    celwright::c::SharedContents contents;
    mutable bool isCallingBack = false; // In an update, or as the target of hits.
};

struct celw_character {
    celwright::CharacterView view;
    celwright::c::SharedContents contents;
    celwright::c::PlacedList placed;
    std::vector<std::byte> storage;
    celw_verdict_fn observe = nullptr;
    void* observerUser = nullptr;
};

struct celw_character_crowd {
    celwright::CharacterCrowd crowd;
    celwright::c::SharedContents contents;
    celwright::c::PlacedList placed;
    mutable bool isCallingBack = false;
};
