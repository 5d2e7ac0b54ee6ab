#include "simulate/world.h"

#include <cmath>
#include <utility>

namespace cel {

QPointF travelIn(rt::Flicks step, QPointF velocity)
{
    return snappedToSubpixels(velocity * rt::toSeconds(step));
}

qsizetype World::add(rt::Machine machine, FightMemory memory)
{
    m_members.push_back({std::move(machine), std::move(memory)});
    return size() - 1;
}

qsizetype World::add(const rt::Library& library, rt::ClipId clip)
{
    m_members.push_back({rt::Player(library), {}, clip});
    return size() - 1;
}

void World::apply(qsizetype index, const InstanceInput& input)
{
    Member& member = m_members.at(index);
    if (auto* machine = std::get_if<rt::Machine>(&member.instance)) {
        for (const auto& [parameter, value] : input.values)
            machine->set(parameter, value);
        if (input.variant)
            machine->setVariant(*input.variant);
        if (input.face)
            machine->face(input.face->x(), input.face->y());
        if (input.jumpTo)
            member.jumpTo = input.jumpTo;
    } else if (input.speed) {
        std::get<rt::Player>(member.instance).setSpeed(*input.speed);
    }
    if (input.flip)
        std::visit([&](auto& instance) { instance.setFlip(*input.flip); }, member.instance);
    member.freeze(input.freeze);
    member.at = input.at.value_or(member.at);
    member.velocity = input.velocity.value_or(member.velocity);
}

// Every contact is found before any lands, so that two blows at once both count.
void World::playTick(std::optional<rt::Flicks> step)
{
    for (Member& member : m_members)
        member.playTick(step);
    for (qsizetype opponent = 1; opponent < size(); ++opponent) {
        findContacts(0, opponent);
        findContacts(opponent, 0);
    }
    for (Member& attacker : m_members) {
        for (const Contact& contact : std::as_const(attacker.outcome.contacts))
            land(attacker, contact);
    }
}

void World::findContacts(qsizetype attacker, qsizetype target)
{
    Member& member = m_members.at(attacker);
    member.memory.struck.resize(attacker == 0 ? size() : 1);
    rt::findHits(member.placed(), m_members.at(target).placed(), member.memory.struck[target],
                 [&](const rt::Hit& hit) {
                     member.outcome.contacts.append({target, hit});
                 });
}

void World::land(Member& attacker, const Contact& contact)
{
    if (contact.isDodged())
        return;
    Member& target = m_members.at(contact.target);
    if (auto* machine = std::get_if<rt::Machine>(&target.instance))
        machine->fire(contact.trigger());
    attacker.freeze(contact.freeze());
    target.freeze(contact.freeze());

    // From the blow itself if they stand on one spot.
    const auto along = [this](QPointF way) {
        return m_stage == Playground::Stage::TopDown ? way : QPointF(way.x(), 0);
    };
    QPointF away = along(target.at - attacker.at);
    if (away.isNull())
        away = along(contact.at() - attacker.at);
    if (contact.knockback() != 0 && !away.isNull())
        target.memory.knock = {away / std::hypot(away.x(), away.y()) * contact.knockback()};
}

void World::Member::playTick(std::optional<rt::Flicks> step)
{
    const rt::Flicks time = step.value_or(rt::Flicks());
    const rt::Flicks frozen = std::visit([](const auto& sprite) { return sprite.frozen(); }, instance);
    outcome = {.knocked = memory.knock.advance(std::max(time - frozen, rt::Flicks()))};
    animate(step);
    at += travelIn(time, velocity) + outcome.moved + outcome.knocked;
}

void World::Member::animate(std::optional<rt::Flicks> step)
{
    const auto addMotion = [this](const auto& sprite) {
        const auto [x, y] = sprite.moved();
        outcome.moved += QPointF(x, y);
    };
    const auto keep = [this](const rt::Notice& notice) { outcome.notices.append(notice); };
    if (auto* machine = std::get_if<rt::Machine>(&instance)) {
        const bool jumped = machine->jumpTo(std::exchange(jumpTo, {}), keep);
        if (jumped && step)
            addMotion(*machine);
        if (step)
            machine->update(*step, keep, observer);
        else if (!jumped)
            machine->start(keep, observer);
    } else if (step) {
        std::get<rt::Player>(instance).update(*step, keep);
    } else {
        std::get<rt::Player>(instance).play(clip, keep);
    }
    std::visit(addMotion, instance);
}

void World::Member::freeze(rt::Flicks time)
{
    std::visit([time](auto& sprite) { sprite.freeze(time); }, instance);
}

rt::Placed World::Member::placed() const
{
    const rt::Vec2 place{static_cast<float>(at.x()), static_cast<float>(at.y())};
    return std::visit([place](const auto& sprite) { return rt::Placed(sprite, place); }, instance);
}

} // namespace cel
