#include "simulate/pose_json.h"

#include "base/text.h"

namespace cel {

Json pointsJson(const celwright::Pose& pose)
{
    Json points = Json::object();
    for (const celwright::Point point : pose.points())
        points.add(toQString(point.name), Json::list({point.x, point.y, point.angle}));
    return points;
}

Json boxesJson(const celwright::Pose& pose)
{
    return Json::listOf(pose.boxes(), [](const celwright::Box& box) {
        const auto [x, y, w, h] = box.rect;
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
