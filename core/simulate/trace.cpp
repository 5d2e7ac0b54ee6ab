#include "simulate/trace.h"

#include "base/text.h"
#include "simulate/pose_json.h"

#include <celwright/celwright.hpp>

namespace cel {
namespace {

struct TickNotices {
    Json names = Json::list();
    Json values = Json::list();

    void operator()(const rt::Notice& notice)
    {
        names.items.emplace_back(noticeText(notice));
        if (notice.value.type == rt::Value::Type::Number)
            values.items.emplace_back(notice.value.number);
        else if (notice.value.type == rt::Value::Type::Text)
            values.items.emplace_back(toQString(notice.value.text));
    }
};

void apply(const Scenario::Input& input, rt::Player& player)
{
    player.setSpeed(input.speed.value_or(player.speed()));
}

void apply(const Scenario::Input& input, rt::Machine& machine)
{
    for (const auto& [parameter, value] : input.values)
        machine.set(parameter, value);
    machine.setVariant(input.variant.value_or(machine.variant()));
}

template <class Sprite>
Json traceLine(int tick, const Sprite& sprite, TickNotices notices, TraceKind kind)
{
    const rt::Pose pose = sprite.pose();
    Json line = Json::object().add("tick", tick);
    if constexpr (std::is_same_v<Sprite, rt::Machine>)
        line.add("state", toQString(sprite.stateName()));
    line.add("clip", toQString(sprite.clipName()))
        .add("key", sprite.key())
        .add("frame", toQString(pose.frameName()))
        .add("anchor", Json::list({pose.anchor().x, pose.anchor().y}));
    if (kind == TraceKind::Saved && pose.flipped())
        line.add("flip", true);
    line.add("notices", std::move(notices.names))
        .addUnlessEmpty("points", pointsJson(pose))
        .addUnlessEmpty("boxes", boxesJson(pose))
        .addUnlessEmpty("values", std::move(notices.values));
    return line;
}

void play(const Scenario& scenario, rt::Player& player, std::optional<rt::Flicks> step,
          rt::StateId /*jumpTo*/, TickNotices& notices)
{
    if (step)
        player.update(*step, notices);
    else
        player.play(scenario.clip, notices);
}

void play(const Scenario& /*scenario*/, rt::Machine& machine, std::optional<rt::Flicks> step,
          rt::StateId jumpTo, TickNotices& notices)
{
    playTick(machine, step, jumpTo, notices, {});
}

template <class Sprite>
void run(const Scenario& scenario, Sprite sprite, const std::function<void(const Json&)>& write,
         TraceKind kind)
{
    auto input = scenario.inputs.begin();
    std::optional<rt::Flicks> step;
    for (int tick = 0; tick <= scenario.ticks; ++tick) {
        rt::StateId jumpTo;
        for (; input != scenario.inputs.end() && input->tick == tick; ++input) {
            apply(*input, sprite);
            sprite.setFlip(input->flip.value_or(sprite.flip()));
            jumpTo = input->jumpTo ? input->jumpTo : jumpTo;
            step = input->step ? input->step : step;
        }
        TickNotices notices;
        play(scenario, sprite, tick > 0 ? std::optional(step.value_or(scenario.stepAt(tick))) : std::nullopt,
             jumpTo, notices);
        write(traceLine(tick, sprite, std::move(notices), kind));
    }
}

} // namespace

QString noticeText(const rt::Notice& notice)
{
    switch (notice.kind) {
    case rt::Notice::Kind::Event:
        return "event:" + toQString(notice.name);
    case rt::Notice::Kind::Enter:
        return "enter:" + toQString(notice.name);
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

void playTick(rt::Machine& machine, std::optional<rt::Flicks> step, rt::StateId jumpTo, rt::NoticeSink sink,
              rt::RuleObserver observer)
{
    const bool jumped = machine.jumpTo(jumpTo, sink);
    if (step)
        machine.update(*step, sink, observer);
    else if (!jumped)
        machine.start(sink, observer);
}

void traceScenario(const Scenario& scenario, const rt::Library& library,
                   const std::function<void(const Json&)>& write, TraceKind kind)
{
    if (scenario.machine)
        run(scenario, rt::Machine(library, scenario.machine), write, kind);
    else
        run(scenario, rt::Player(library), write, kind);
}

void runScenario(const Scenario& scenario, const rt::Library& library,
                 const std::function<void(const QByteArray&)>& write)
{
    traceScenario(scenario, library, [&](const Json& line) { write(writeJson(line) + '\n'); });
}

} // namespace cel
