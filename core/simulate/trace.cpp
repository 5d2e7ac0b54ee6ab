#include "simulate/trace.h"

#include "base/text.h"
#include "simulate/pose_json.h"

namespace cel {
namespace {

Json vectorJson(QPointF vector)
{
    return Json::list({vector.x(), vector.y()});
}

Json contactJson(const Contact& contact)
{
    Json json =
        Json::object().add("target", contact.target).add("at", vectorJson(snappedToSubpixels(contact.at())));
    if (contact.isDodged())
        json.add("dodged", true);
    return json;
}

template <class Sprite>
Json traceLine(int tick, qsizetype fighter, const Sprite& sprite, const Outcome& outcome, TraceKind kind)
{
    Json names = Json::list();
    Json values = Json::list();
    for (const rt::Notice& notice : outcome.notices) {
        names.items.emplace_back(noticeText(notice));
        if (notice.value.type == rt::Value::Type::Number)
            values.items.emplace_back(notice.value.number);
        else if (notice.value.type == rt::Value::Type::Text)
            values.items.emplace_back(toQString(notice.value.text));
    }
    const rt::Pose pose = sprite.pose();
    Json line = Json::object().add("tick", tick);
    if (fighter > 0)
        line.add("opponent", fighter);
    if constexpr (std::is_same_v<Sprite, rt::Machine>)
        line.add("state", toQString(sprite.stateName()));
    line.add("clip", toQString(sprite.clipName()))
        .add("key", sprite.key())
        .add("frame", toQString(pose.frameName()))
        .add("anchor", Json::list({pose.anchor().x, pose.anchor().y}));
    if (kind == TraceKind::Saved && pose.flipped())
        line.add("flip", true);
    line.addUnlessEmpty("windows", windowsJson(pose))
        .add("notices", std::move(names))
        .addUnlessEmpty("points", pointsJson(pose))
        .addUnlessEmpty("boxes", boxesJson(pose))
        .addUnlessEmpty("values", std::move(values));
    if (!outcome.moved.isNull())
        line.add("moved", vectorJson(outcome.moved));
    line.addUnlessEmpty("hits", Json::listOf(outcome.contacts, contactJson));
    return line;
}

Json traceLine(int tick, qsizetype fighter, const World& world, TraceKind kind)
{
    Json line = std::visit(
        [&](const auto& sprite) { return traceLine(tick, fighter, sprite, world.outcome(fighter), kind); },
        world.instance(fighter));
    if (kind == TraceKind::Printed && world.size() > 1)
        line.add("at", vectorJson(world.position(fighter)));
    return line;
}

} // namespace

QString noticeText(const rt::Notice& notice)
{
    switch (notice.kind) {
    case rt::Notice::Kind::Event:
        return "event:" + toQString(notice.name);
    case rt::Notice::Kind::Enter:
        return "enter:" + toQString(notice.name);
    case rt::Notice::Kind::Exit:
        return "exit:" + toQString(notice.name);
    case rt::Notice::Kind::Loop:
        return "loop";
    case rt::Notice::Kind::Finish:
        return "finish";
    case rt::Notice::Kind::Cycle:
        return "cycle";
    case rt::Notice::Kind::Overflow:
        return "overflow";
    }
    return {};
}

void traceScenario(const Scenario& scenario, const rt::Library& library,
                   const std::function<void(const Json&)>& write, TraceKind kind)
{
    World world(scenario.stage);
    if (scenario.machine)
        world.add(rt::Machine(library, scenario.machine));
    else
        world.add(library, scenario.clip);
    std::vector<std::span<const Scenario::Input>> inputsLeft{scenario.inputs};
    for (const Scenario::Opponent& opponent : scenario.opponents) {
        world.add(rt::Machine(library, opponent.machine));
        inputsLeft.emplace_back(opponent.inputs);
    }
    std::optional<rt::Flicks> step;
    for (int tick = 0; tick <= scenario.ticks; ++tick) {
        for (qsizetype fighter = 0; fighter < world.size(); ++fighter) {
            std::span<const Scenario::Input>& left = inputsLeft[fighter];
            for (; !left.empty() && left.front().tick == tick; left = left.subspan(1)) {
                world.apply(fighter, left.front());
                step = left.front().step ? left.front().step : step;
            }
        }
        if (tick == 0)
            world.start();
        else
            world.update(step.value_or(scenario.stepAt(tick)));
        for (qsizetype fighter = 0; fighter < world.size(); ++fighter)
            write(traceLine(tick, fighter, world, kind));
    }
}

void runScenario(const Scenario& scenario, const rt::Library& library,
                 const std::function<void(const QByteArray&)>& write)
{
    traceScenario(scenario, library, [&](const Json& line) { write(writeJson(line) + '\n'); });
}

} // namespace cel
