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
        if (notice.value.type == rt::EventValue::Type::Number)
            values.items.emplace_back(notice.value.number);
        else if (notice.value.type == rt::EventValue::Type::Text)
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
QByteArray traceLine(int tick, const Sprite& sprite, TickNotices notices)
{
    const rt::Pose pose = sprite.pose();
    Json line = Json::object().add("tick", tick);
    if constexpr (std::is_same_v<Sprite, rt::Machine>)
        line.add("state", toQString(sprite.stateName()));
    line.add("clip", toQString(sprite.clipName()))
        .add("key", sprite.key())
        .add("frame", toQString(pose.frameName()))
        .add("anchor", Json::list({pose.anchor().x, pose.anchor().y}))
        .add("notices", std::move(notices.names))
        .addUnlessEmpty("points", pointsJson(pose))
        .addUnlessEmpty("boxes", boxesJson(pose))
        .addUnlessEmpty("values", std::move(notices.values));
    return writeJson(line) + '\n';
}

template <class Sprite>
void run(const Scenario& scenario, Sprite sprite, const std::function<void(const QByteArray&)>& write)
{
    auto input = scenario.inputs.begin();
    for (int tick = 0; tick <= scenario.ticks; ++tick) {
        for (; input != scenario.inputs.end() && input->tick == tick; ++input) {
            apply(*input, sprite);
            sprite.setFlip(input->flip.value_or(sprite.flip()));
        }
        TickNotices notices;
        if (tick > 0)
            sprite.update(scenario.stepAt(tick), notices);
        else if constexpr (std::is_same_v<Sprite, rt::Machine>)
            sprite.start(notices);
        else
            sprite.play(scenario.clip, notices);
        write(traceLine(tick, sprite, std::move(notices)));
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

void runScenario(const Scenario& scenario, const rt::Library& library,
                 const std::function<void(const QByteArray&)>& write)
{
    if (scenario.machine)
        run(scenario, rt::Machine(library, scenario.machine), write);
    else
        run(scenario, rt::Player(library), write);
}

} // namespace cel
