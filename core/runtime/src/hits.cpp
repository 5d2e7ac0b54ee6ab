#include "celwright/hits.hpp"

#include "path.hpp"

#include <optional>

namespace celwright {
namespace {

using detail::Path;
using detail::Spot;
using detail::Stretch;

/// What a box covers along one axis.
struct Extent {
    double low;
    double high;
};

struct Area {
    Extent x;
    Extent y;

    [[nodiscard]] RectF rect() const
    {
        return {static_cast<float>(x.low), static_cast<float>(y.low),
                static_cast<float>(std::max(x.high - x.low, 0.0)),
                static_cast<float>(std::max(y.high - y.low, 0.0))};
    }
};

Area areaOf(const RectF& rect, Spot at, double scale)
{
    return {{at.x + scale * rect.x, at.x + scale * (rect.x + rect.w)},
            {at.y + scale * rect.y, at.y + scale * (rect.y + rect.h)}};
}

Area shared(const Area& a, const Area& b)
{
    return {{std::max(a.x.low, b.x.low), std::min(a.x.high, b.x.high)},
            {std::max(a.y.low, b.y.low), std::min(a.y.high, b.y.high)}};
}

/// Narrows `part`, of a time from 0 to 1, to when `a` overlaps `b` as it shifts by `shift`.
void narrowToOverlap(Extent& part, Extent a, Extent b, double shift)
{
    if (shift != 0) {
        const double first = (b.low - a.high) / shift;
        const double second = (b.high - a.low) / shift;
        part = {std::max(part.low, std::min(first, second)), std::min(part.high, std::max(first, second))};
    }
    const bool overlaps = a.low < b.high && b.low < a.high;
    const bool haveWidth = a.low < a.high && b.low < b.high;
    if (!haveWidth || (shift == 0 && !overlaps))
        part = {1, 0};
}

/// The two sprites while neither changes key.
struct Meeting {
    const Stretch& attack;
    const Stretch& defence;
    double attackScale;
    double defenceScale;

    [[nodiscard]] std::optional<Hit> touch(const Box& hit, const Box& hurt) const
    {
        const auto from = static_cast<double>(std::max(attack.from, defence.from));
        const auto to = static_cast<double>(std::min(attack.to, defence.to));
        const auto hitAt = [&](double time) { return areaOf(hit.rect, attack.at(time), attackScale); };
        const auto hurtAt = [&](double time) { return areaOf(hurt.rect, defence.at(time), defenceScale); };
        const Area a = hitAt(from);
        const Area b = hurtAt(from);
        Extent part{0, 1};
        narrowToOverlap(part, a.x, b.x, (hitAt(to).x.low - a.x.low) - (hurtAt(to).x.low - b.x.low));
        narrowToOverlap(part, a.y, b.y, (hitAt(to).y.low - a.y.low) - (hurtAt(to).y.low - b.y.low));
        if (!(part.low < part.high))
            return std::nullopt;
        const double time = from + part.low * (to - from);
        return Hit{0,
                   {hit.name, hitAt(time).rect(), hit.properties},
                   {hurt.name, hurtAt(time).rect(), hurt.properties},
                   shared(hitAt(time), hurtAt(time)).rect(),
                   Path::poseOf(attack),
                   Path::poseOf(defence),
                   Flicks(std::max<std::int64_t>(std::llround(-time), 0)),
                   attack.placing.part,
                   defence.placing.part};
    }

    void forEachContact(HitSink sink) const
    {
        for (const Box hit : Path::poseOf(attack).boxes()) {
            if (hit.name != hitBoxName)
                continue;
            for (const Box hurt : Path::poseOf(defence).boxes()) {
                if (const auto contact = hurt.name == hurtBoxName
                                             ? touch(attack.placing.place(hit), defence.placing.place(hurt))
                                             : std::nullopt)
                    sink(*contact);
            }
        }
    }
};

std::int64_t startOfBoth(const Path& attacker, const Path& target)
{
    return -std::max(attacker.flicks(), target.flicks());
}

void forEachContact(const Path& attacker, const Stretch& attack, const Path& target, HitSink sink)
{
    target.forEachStretch(startOfBoth(attacker, target), [&](const Stretch& defence) {
        if (defence.from < attack.to && attack.from < defence.to && !(attack.isRepeat && defence.isRepeat))
            Meeting{attack, defence, attacker.scale(), target.scale()}.forEachContact(sink);
    });
}

std::size_t findSwings(const Path& attacker, const Path& target, std::size_t index, HitMemory& memory,
                       HitSink sink)
{
    const std::int64_t since = startOfBoth(attacker, target);
    // Asking twice about one update must not bring back the swings before the remembered one.
    std::int64_t doneUntil = since;
    const auto skipRemembered = [&](const Stretch& attack) {
        if (attack.step->run != 0 && attack.swing() == memory)
            doneUntil = attack.to;
    };
    attacker.forEachStretch(since, skipRemembered);

    std::size_t count = 0;
    attacker.forEachStretch(since, [&](const Stretch& attack) {
        if (attack.step->run == 0 || attack.from < doneUntil || attack.swing() == memory)
            return;
        std::optional<Hit> first;
        forEachContact(attacker, attack, target, [&](const Hit& contact) {
            if (!first || contact.ago > first->ago)
                first = contact;
        });
        if (!first)
            return;
        memory = attack.swing();
        if (attack.placing.part)
            attacker.forEachStretch(since, skipRemembered);
        first->index = index;
        ++count;
        if (sink)
            sink(*first);
    });
    return count;
}

/// All that the `hit` boxes of the last update covered; nothing if it had none.
std::optional<Area> reachOf(const Path& attacker)
{
    std::optional<Area> reach;
    const auto cover = [&](const Area& area) {
        const Area& old = reach.value_or(area);
        reach = {{std::min(old.x.low, area.x.low), std::max(old.x.high, area.x.high)},
                 {std::min(old.y.low, area.y.low), std::max(old.y.high, area.y.high)}};
    };
    attacker.forEachStretch(0, [&](const Stretch& attack) {
        for (const Box box : attack.step->run != 0 ? Path::poseOf(attack).boxes() : Shapes<Box>()) {
            if (box.name == hitBoxName) {
                cover(areaOf(attack.placing.place(box).rect, attack.start, attacker.scale()));
                cover(areaOf(attack.placing.place(box).rect, attack.end, attacker.scale()));
            }
        }
    });
    return reach;
}

template <class Targets>
std::size_t findHitsAmong(const Placed& attacker, const Targets& targets, std::span<HitMemory> memory,
                          HitSink sink)
{
    const Path path(attacker);
    const std::optional<Area> reach = reachOf(path);
    if (!reach)
        return 0;
    // Most members are ruled out by their position, with no look at their keys.
    const std::size_t size = std::min({targets.crowd.size(), targets.at.size(), memory.size()});
    std::size_t count = 0;
    for (std::size_t index = 0; index < size; ++index) {
        const Vec2 at = targets.at[index];
        const double gap =
            std::max({reach->x.low - at.x, at.x - reach->x.high, reach->y.low - at.y, at.y - reach->y.high});
        if (gap <= targets.scale * Path::hurtReachOf(targets.crowd, index) &&
            !Path::isMember(attacker, &targets.crowd, index))
            count +=
                findSwings(path, Path({targets.crowd, index, at, targets.scale}), index, memory[index], sink);
    }
    return count;
}

} // namespace

std::size_t findHits(const Placed& attacker, const Placed& target, HitMemory& memory, HitSink sink)
{
    const Path path(attacker);
    return reachOf(path) ? findSwings(path, Path(target), 0, memory, sink) : 0;
}

std::size_t findHits(const Placed& attacker, const PlacedCrowd& targets, std::span<HitMemory> memory,
                     HitSink sink)
{
    return findHitsAmong(attacker, targets, memory, sink);
}

std::size_t findHits(const Placed& attacker, const PlacedCharacterCrowd& targets, std::span<HitMemory> memory,
                     HitSink sink)
{
    return findHitsAmong(attacker, targets, memory, sink);
}

std::size_t findContacts(const Placed& attacker, const Placed& target, HitSink sink)
{
    const Path attacks(attacker);
    const Path defences(target);
    std::size_t count = 0;
    attacks.forEachStretch(startOfBoth(attacks, defences), [&](const Stretch& attack) {
        forEachContact(attacks, attack, defences, [&](const Hit& contact) {
            ++count;
            if (sink)
                sink(contact);
        });
    });
    return count;
}

} // namespace celwright
