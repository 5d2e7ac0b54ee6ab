#include "simulate/trace.h"

#include "base/text.h"
#include "simulate/pose_json.h"

namespace cel {
namespace {

template <class Sprite>
Json traceLine(int tick, const Sprite& sprite, const QList<rt::Notice>& notices, QPointF moved,
               TraceKind kind)
{
    Json names = Json::list();
    Json values = Json::list();
    for (const rt::Notice& notice : notices) {
        names.items.emplace_back(noticeText(notice));
        if (notice.value.type == rt::Value::Type::Number)
            values.items.emplace_back(notice.value.number);
        else if (notice.value.type == rt::Value::Type::Text)
            values.items.emplace_back(toQString(notice.value.text));
    }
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
    line.addUnlessEmpty("windows", windowsJson(pose))
        .add("notices", std::move(names))
        .addUnlessEmpty("points", pointsJson(pose))
        .addUnlessEmpty("boxes", boxesJson(pose))
        .addUnlessEmpty("values", std::move(values));
    if (!moved.isNull())
        line.add("moved", Json::list({moved.x(), moved.y()}));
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
    World world;
    const qsizetype played = scenario.machine ? world.add(rt::Machine(library, scenario.machine))
                                              : world.add(library, scenario.clip);
    auto input = scenario.inputs.begin();
    std::optional<rt::Flicks> step;
    for (int tick = 0; tick <= scenario.ticks; ++tick) {
        for (; input != scenario.inputs.end() && input->tick == tick; ++input) {
            world.apply(played, *input);
            step = input->step ? input->step : step;
        }
        if (tick == 0)
            world.start();
        else
            world.update(step.value_or(scenario.stepAt(tick)));
        std::visit(
            [&](const auto& sprite) {
                write(traceLine(tick, sprite, world.notices(played), world.moved(played), kind));
            },
            world.instance(played));
    }
}

void runScenario(const Scenario& scenario, const rt::Library& library,
                 const std::function<void(const QByteArray&)>& write)
{
    traceScenario(scenario, library, [&](const Json& line) { write(writeJson(line) + '\n'); });
}

} // namespace cel
