#include "simulate/pose_json.h"

#include "base/text.h"

namespace cel {

Json pointsJson(const celwright::Pose& pose)
{
    return pointsJson({pose, {}, 0, {}});
}

Json boxesJson(const celwright::Pose& pose)
{
    return boxesJson({pose, {}, 0, {}});
}

Json pointsJson(const celwright::PlacedPose& placed)
{
    Json points = Json::object();
    for (const celwright::Point own : placed.pose.points()) {
        const celwright::Point point = placed.place(own);
        points.add(toQString(point.name), Json::list({point.x, point.y, point.angle}));
    }
    return points;
}

Json boxesJson(const celwright::PlacedPose& placed)
{
    return Json::listOf(placed.pose.boxes(), [&](const celwright::Box& box) {
        const auto [x, y, w, h] = placed.place(box).rect;
        Json properties = Json::object();
        for (const auto& [name, value] : box.properties) {
            if (value.type == celwright::Value::Type::Text)
                properties.add(toQString(name), toQString(value.text));
            else if (value.type == celwright::Value::Type::Number)
                properties.add(toQString(name), value.number);
        }
        return Json::object()
            .add("name", toQString(box.name))
            .add("rect", Json::list({x, y, w, h}))
            .addUnlessEmpty("properties", properties);
    });
}

Json windowsJson(const celwright::Pose& pose)
{
    return Json::listOf(pose.windows(),
                        [](const celwright::Window& window) { return Json(toQString(window.name)); });
}

} // namespace cel
