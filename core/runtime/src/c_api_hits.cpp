#include "c_api.hpp"

#include <cstddef>
#include <utility>

namespace celwright::c {
namespace {

// The caller's arrays are used where they lie.
static_assert(sizeof(celw_vec2) == sizeof(Vec2) && offsetof(celw_vec2, y) == offsetof(Vec2, y));
static_assert(sizeof(celw_hit_memory) == sizeof(HitMemory) &&
              offsetof(celw_hit_memory, run) == offsetof(HitMemory, run));

/// Null gives one that names no sprite.
celw_fighter fighterOf(const celw_placed* placed)
{
    if (placed == nullptr)
        return {};
    return {placed->player, placed->machine, placed->crowd, nullptr,      nullptr,
            placed->member, placed->x,       placed->y,     placed->scale};
}

/// Null if it names no sprite.
const SharedContents* contentsOf(const celw_fighter* fighter)
{
    if (fighter == nullptr)
        return nullptr;
    if (fighter->player != nullptr)
        return &fighter->player->contents;
    if (fighter->machine != nullptr)
        return &fighter->machine->contents;
    if (fighter->character != nullptr)
        return &fighter->character->contents;
    if (fighter->crowd != nullptr)
        return &fighter->crowd->contents;
    return fighter->character_crowd != nullptr ? &fighter->character_crowd->contents : nullptr;
}

float scaleOrOne(float scale)
{
    return scale != 0 ? scale : 1;
}

/// It must name a sprite.
Placed placedFrom(const celw_fighter& fighter)
{
    const Vec2 at{fighter.x, fighter.y};
    const float scale = scaleOrOne(fighter.scale);
    if (fighter.player != nullptr)
        return {fighter.player->player, at, scale};
    if (fighter.machine != nullptr)
        return {fighter.machine->view, at, scale};
    if (fighter.character != nullptr)
        return {fighter.character->view, at, scale};
    if (fighter.crowd != nullptr)
        return {fighter.crowd->crowd, memberAt(fighter.member), at, scale};
    return {fighter.character_crowd->crowd, memberAt(fighter.member), at, scale};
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
                                 .overlap_h = hit.overlap.h,
                                 .attacker_part = indexOf(hit.attackerPart),
                                 .target_part = indexOf(hit.targetPart)};
        report(&described, user);
    }
};

/// Calls `find` with the two sprites and a sink.
template <class Find>
std::int32_t findBetween(const celw_fighter* attacker, const celw_fighter* target, celw_hit_fn report,
                         void* user, const Find& find)
{
    const SharedContents* attackers = contentsOf(attacker);
    const SharedContents* targets = contentsOf(target);
    if (attackers == nullptr || targets == nullptr)
        return 0;
    const HitListener listener{*attackers, *targets, report, user};
    const bool isMember =
        target->player == nullptr && target->machine == nullptr && target->character == nullptr;
    const std::int32_t member = isMember ? target->member : CELW_NONE;
    const auto sink = [&](const Hit& hit) { listener.send(hit, member); };
    return static_cast<std::int32_t>(find(placedFrom(*attacker), placedFrom(*target), sink));
}

/// `Where` is the PlacedCrowd for that kind of crowd.
template <class Where, class Members>
std::int32_t findAmong(const celw_fighter& attacker, const Members& targets, std::span<const Vec2> positions,
                       float scale, std::span<HitMemory> memories, celw_hit_fn report, void* user)
{
    const HitListener listener{*contentsOf(&attacker), targets.contents, report, user};
    const auto sink = [&](const Hit& hit) { listener.send(hit, static_cast<std::int32_t>(hit.index)); };

    const bool wasCallingBack = std::exchange(targets.isCallingBack, true);
    const std::size_t found =
        findHits(placedFrom(attacker), Where{targets.crowd, positions, scaleOrOne(scale)}, memories, sink);
    targets.isCallingBack = wasCallingBack;
    return static_cast<std::int32_t>(found);
}

} // namespace
} // namespace celwright::c

using namespace celwright;
using namespace celwright::c;

int32_t celw_find_fighter_hits(const celw_fighter* attacker, const celw_fighter* target,
                               celw_hit_memory* memory, celw_hit_fn report, void* user)
{
    if (memory == nullptr)
        return 0;
    return findBetween(attacker, target, report, user,
                       [memory](const Placed& from, const Placed& to, HitSink sink) {
                           return findHits(from, to, *reinterpret_cast<HitMemory*>(memory), sink);
                       });
}

int32_t celw_find_fighter_crowd_hits(const celw_fighter* attacker, const celw_fighter* crowd,
                                     const celw_vec2* positions, celw_hit_memory* memories, int32_t count,
                                     celw_hit_fn report, void* user)
{
    if (contentsOf(attacker) == nullptr || crowd == nullptr || positions == nullptr || memories == nullptr ||
        count < 0)
        return 0;
    const std::span<const Vec2> places(reinterpret_cast<const Vec2*>(positions),
                                       static_cast<std::size_t>(count));
    const std::span<HitMemory> kept(reinterpret_cast<HitMemory*>(memories), places.size());
    if (crowd->crowd != nullptr)
        return findAmong<PlacedCrowd>(*attacker, *crowd->crowd, places, crowd->scale, kept, report, user);
    if (crowd->character_crowd == nullptr)
        return 0;
    return findAmong<PlacedCharacterCrowd>(*attacker, *crowd->character_crowd, places, crowd->scale, kept,
                                           report, user);
}

int32_t celw_find_fighter_contacts(const celw_fighter* attacker, const celw_fighter* target,
                                   celw_hit_fn report, void* user)
{
    return findBetween(attacker, target, report, user, findContacts);
}

int32_t celw_find_hits(const celw_placed* attacker, const celw_placed* target, celw_hit_memory* memory,
                       celw_hit_fn report, void* user)
{
    const celw_fighter from = fighterOf(attacker);
    const celw_fighter to = fighterOf(target);
    return celw_find_fighter_hits(&from, &to, memory, report, user);
}

int32_t celw_find_crowd_hits(const celw_placed* attacker, const celw_crowd* targets,
                             const celw_vec2* positions, celw_hit_memory* memories, int32_t count,
                             float scale, celw_hit_fn report, void* user)
{
    const celw_fighter from = fighterOf(attacker);
    celw_fighter crowd{};
    crowd.crowd = targets;
    crowd.scale = scale;
    return celw_find_fighter_crowd_hits(&from, &crowd, positions, memories, count, report, user);
}

int32_t celw_find_contacts(const celw_placed* attacker, const celw_placed* target, celw_hit_fn report,
                           void* user)
{
    const celw_fighter from = fighterOf(attacker);
    const celw_fighter to = fighterOf(target);
    return celw_find_fighter_contacts(&from, &to, report, user);
}
