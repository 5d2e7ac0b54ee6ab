#include "simulate/world.h"

#include <utility>

namespace cel {

qsizetype World::add(rt::Machine machine)
{
    m_members.push_back({std::move(machine)});
    return std::ssize(m_members) - 1;
}

qsizetype World::add(const rt::Library& library, rt::ClipId clip)
{
    m_members.push_back({rt::Player(library), clip});
    return std::ssize(m_members) - 1;
}

void World::apply(qsizetype index, const InstanceInput& input)
{
    Member& member = m_members.at(index);
    if (auto* machine = std::get_if<rt::Machine>(&member.instance)) {
        for (const auto& [parameter, value] : input.values)
            machine->set(parameter, value);
        if (input.variant)
            machine->setVariant(*input.variant);
        if (input.jumpTo)
            member.jumpTo = input.jumpTo;
    } else if (input.speed) {
        std::get<rt::Player>(member.instance).setSpeed(*input.speed);
    }
    if (input.flip)
        std::visit([&](auto& instance) { instance.setFlip(*input.flip); }, member.instance);
    std::visit([&](auto& instance) { instance.freeze(input.freeze); }, member.instance);
}

void World::playTick(std::optional<rt::Flicks> step, rt::RuleObserver observer)
{
    for (Member& member : m_members)
        member.playTick(step, &member == &m_members.front() ? observer : rt::RuleObserver());
}

void World::Member::playTick(std::optional<rt::Flicks> step, rt::RuleObserver observer)
{
    notices.clear();
    moved = {};
    const auto addMotion = [this](const auto& sprite) {
        const auto [x, y] = sprite.moved();
        moved += QPointF(x, y);
    };
    const auto keep = [this](const rt::Notice& notice) { notices.append(notice); };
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

} // namespace cel
