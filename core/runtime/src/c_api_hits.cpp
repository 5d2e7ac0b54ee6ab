#include "c_api.hpp"

#include <cstddef>
#include <utility>

namespace celwright::c {
namespace {

// The caller's arrays are used where they lie.
static_assert(sizeof(celw_vec2) == sizeof(Vec2) && offsetof(celw_vec2, y) == offsetof(Vec2, y));
static_assert(sizeof(celw_hit_memory) == sizeof(HitMemory) &&
              offsetof(celw_hit_memory, run) == offsetof(HitMemory, run));

/// Null if it names no sprite.
const SharedContents* contentsOf(const celw_placed* placed)
{
    if (placed == nullptr)
        return nullptr;
    if (placed->player != nullptr)
        return &placed->player->contents;
    if (placed->machine != nullptr)
        return &placed->machine->contents;
    return placed->crowd != nullptr ? &placed->crowd->contents : nullptr;
}

float scaleOrOne(float scale)
{
    return scale != 0 ? scale : 1;
}

/// It must name a sprite.
Placed placedFrom(const celw_placed& placed)
{
    const Vec2 at{placed.x, placed.y};
    const float scale = scaleOrOne(placed.scale);
    if (placed.player != nullptr)
        return {placed.player->player, at, scale};
    if (placed.machine != nullptr)
        return {placed.machine->view, at, scale};
    return {placed.crowd->crowd, memberAt(placed.member), at, scale};
}

/// The box of a hit, with the properties that were converted for the pose that it came from.
celw_box placedBox(const Box& box, const Pose& pose, const celw_pose& converted)
{
    const auto [x, y, w, h] = box.rect;
    celw_box placed{textOf(box.name), x, y, w, h, 0, nullptr};
    for (std::size_t index = 0; index < pose.boxes().size(); ++index) {
        const std::span<const Property> properties = pose.boxes()[index].properties;
        if (properties.data() == box.properties.data() && properties.size() == box.properties.size()) {
            placed.property_count = converted.boxes[index]->property_count;
            placed.properties = converted.boxes[index]->properties;
        }
    }
    return placed;
}

/// Passes hits to a C callback, and keeps both sprites' data alive, since that may destroy them.
struct HitListener {
    SharedContents attackers;
    SharedContents targets;
    celw_hit_fn report;
    void* user;

    void send(const Hit& hit, std::int32_t member) const
    {
        if (report == nullptr)
            return;
        const celw_pose* attacker = attackers->find(hit.attacker);
        const celw_pose* target = targets->find(hit.target);
        const celw_box hitBox = placedBox(hit.hit, hit.attacker, *attacker);
        const celw_box hurtBox = placedBox(hit.hurt, hit.target, *target);
        const celw_hit described{.ago = toSeconds(hit.ago),
                                 .hit = &hitBox,
                                 .hurt = &hurtBox,
                                 .attacker = attacker,
                                 .target = target,
                                 .member = member,
                                 .at_x = hit.at().x,
                                 .at_y = hit.at().y,
                                 .overlap_x = hit.overlap.x,
                                 .overlap_y = hit.overlap.y,
                                 .overlap_w = hit.overlap.w,
                                 .overlap_h = hit.overlap.h};
        report(&described, user);
    }
};

/// Calls `find` with the two sprites and a sink.
template <class Find>
std::int32_t findBetween(const celw_placed* attacker, const celw_placed* target, celw_hit_fn report,
                         void* user, const Find& find)
{
    const SharedContents* attackers = contentsOf(attacker);
    const SharedContents* targets = contentsOf(target);
    if (attackers == nullptr || targets == nullptr)
        return 0;
    const HitListener listener{*attackers, *targets, report, user};
    const std::int32_t member =
        target->player == nullptr && target->machine == nullptr ? target->member : CELW_NONE;
    const auto sink = [&](const Hit& hit) { listener.send(hit, member); };
    return static_cast<std::int32_t>(find(placedFrom(*attacker), placedFrom(*target), sink));
}

} // namespace
} // namespace celwright::c

using namespace celwright;
using namespace celwright::c;

int32_t celw_find_hits(const celw_placed* attacker, const celw_placed* target, celw_hit_memory* memory,
                       celw_hit_fn report, void* user)
{
    if (memory == nullptr)
        return 0;
    return findBetween(attacker, target, report, user,
                       [memory](const Placed& from, const Placed& to, HitSink sink) {
                           return findHits(from, to, *reinterpret_cast<HitMemory*>(memory), sink);
                       });
}

int32_t celw_find_crowd_hits(const celw_placed* attacker, const celw_crowd* targets,
                             const celw_vec2* positions, celw_hit_memory* memories, int32_t count,
                             float scale, celw_hit_fn report, void* user)
{
    const SharedContents* attackers = contentsOf(attacker);
    if (attackers == nullptr || targets == nullptr || positions == nullptr || memories == nullptr ||
        count < 0)
        return 0;
    const auto size = static_cast<std::size_t>(count);
    const PlacedCrowd placed{
        targets->crowd, {reinterpret_cast<const Vec2*>(positions), size}, scaleOrOne(scale)};
    const HitListener listener{*attackers, targets->contents, report, user};
    const auto sink = [&](const Hit& hit) { listener.send(hit, static_cast<std::int32_t>(hit.index)); };

    const bool wasCallingBack = std::exchange(targets->isCallingBack, true);
    const std::size_t found =
        findHits(placedFrom(*attacker), placed, {reinterpret_cast<HitMemory*>(memories), size}, sink);
    targets->isCallingBack = wasCallingBack;
    return static_cast<std::int32_t>(found);
}

int32_t celw_find_contacts(const celw_placed* attacker, const celw_placed* target, celw_hit_fn report,
                           void* user)
{
    return findBetween(attacker, target, report, user, findContacts);
}
