#include "path.hpp"

#include "trail.hpp"

namespace celwright::detail {
namespace {

/// Calls `visit(step, from, to, start, end)` for each step of the leg, with flicks and distances from the
/// leg's beginning.
template <class Visit>
void forEachStep(const Leg& leg, const Visit& visit)
{
    const bool forward = leg.speed >= 0;
    const std::uint32_t last = leg.clip->stepAt(leg.to);
    std::int64_t time = 0;
    std::int64_t position = leg.from;
    for (std::uint32_t index = leg.clip->stepAt(leg.from); index != last; forward ? ++index : --index) {
        const Step& step = leg.clip->steps[index];
        const std::int64_t edge = forward ? step.end : step.start;
        const std::int64_t distance = (forward ? edge - leg.from : leg.from - edge + 1) - leg.lead;
        const std::int64_t until = std::min(flicksToCover(distance, std::abs(leg.speed)), leg.flicks);
        visit(step, time, until, leg.offsetAt(step, position), leg.offsetAt(step, edge));
        time = until;
        position = edge;
    }
    const Step& step = leg.clip->steps[last];
    visit(step, time, leg.flicks, leg.offsetAt(step, position), leg.offsetAt(step, leg.to));
}

} // namespace

Path::Path(const Placed& sprite) : m_at(sprite.m_at), m_scale(sprite.m_scale)
{
    if (sprite.m_player != nullptr)
        m_player = *sprite.m_player;
    else if (sprite.m_crowd != nullptr)
        sprite.m_crowd->inspect(sprite.m_index, [this](const MachineView& member) { copy(member); });
    else if (sprite.m_machine)
        copy(sprite.m_machine);
    forEachLeg([this](const Leg& leg) {
        m_flicks += leg.flicks;
        m_moved = m_moved + leg.distance();
    });
}

void Path::copy(const MachineView& machine)
{
    m_machine = machine.m_machine;
    std::memcpy(m_bytes.data(), machine.m_bytes, m_machine->info->instanceSize);
}

void Path::forEachLeg(Sink<Leg> sink) const
{
    if (m_machine != nullptr)
        detail::forEachLeg(*m_machine, m_bytes.data(), sink);
    else
        m_player.forEachLeg(sink);
}

void Path::forEachStretch(std::int64_t since, Sink<Stretch> sink) const
{
    Stretch sent{};
    const auto send = [&](Stretch stretch) {
        if (sent.step == nullptr && since < stretch.from) {
            sent = {stretch.step, stretch.flip,  stretch.lap,  since,
                    stretch.from, stretch.start, stretch.start};
            sink(sent);
        }
        stretch.isRepeat = stretch.from == 0 && stretch.step == sent.step && stretch.swing() == sent.swing();
        sent = stretch;
        sink(stretch);
    };
    std::int64_t time = -m_flicks;
    Distance offset = Distance{} - m_moved;
    const auto spotAt = [&](Distance further) {
        const double unit = m_scale / celb::moveUnit;
        return Spot{m_at.x + unit * static_cast<double>(offset.x + further.x),
                    m_at.y + unit * static_cast<double>(offset.y + further.y)};
    };
    Stretch latest{};
    forEachLeg([&](const Leg& leg) {
        forEachStep(
            leg, [&](const Step& step, std::int64_t from, std::int64_t to, Distance start, Distance end) {
                latest = {&step, leg.flip, leg.lap, time + from, time + to, spotAt(start), spotAt(end)};
                if (to > from)
                    send(latest);
            });
        time += leg.flicks;
        offset = offset + leg.distance();
    });
    if (latest.step != nullptr)
        send({latest.step, latest.flip, latest.lap, 0, 1, spotAt({}), spotAt({})});
}

} // namespace celwright::detail
