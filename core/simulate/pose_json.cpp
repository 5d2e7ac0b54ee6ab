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
        return Json::object().add("name", toQString(box.name)).add("rect", Json::list({x, y, w, h}));
    });
}

} // namespace cel
