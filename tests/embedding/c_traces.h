// Scenarios, and the rows of traces, for the tests that play them through celwright.h alone.
#pragma once

#include "c_api.h"

#include "support/traces.h"

#include "base/json.h"

namespace cel::test {

enum class Played : quint8 { Alone, InACrowd };

template <class Item>
std::span<const Item* const> listOf(const Item* const* items, int count)
{
    return {items, static_cast<std::size_t>(count)};
}

inline std::span<const Json> itemsOf(const Json& object, QStringView name)
{
    const Json* member = object.find(name);
    return member != nullptr ? member->items : std::span<const Json>();
}

inline Json jsonOf(const celw_value& value)
{
    return value.type == CELW_VALUE_TEXT ? Json(value.text) : Json(value.number);
}

inline Json jsonOf(const celw_box& box)
{
    Json properties = Json::object();
    for (const celw_property* property : listOf(box.properties, box.property_count))
        properties.add(property->name, jsonOf(*property->value));
    return Json::object()
        .add("name", box.name)
        .add("rect", Json::list({box.x, box.y, box.w, box.h}))
        .addUnlessEmpty("properties", properties);
}

/// The points and boxes of a celw_pose or a celw_placed_pose.
template <class Marked>
void addMarks(Json& row, const Marked& pose)
{
    Json points = Json::object();
    for (const celw_point* point : listOf(pose.points, pose.point_count))
        points.add(point->name, Json::list({point->x, point->y, point->angle}));
    row.addUnlessEmpty("points", points)
        .addUnlessEmpty("boxes", Json::listOf(listOf(pose.boxes, pose.box_count),
                                              [](const celw_box* box) { return jsonOf(*box); }));
}

template <class Marked>
Json windowsOf(const Marked& pose)
{
    return Json::listOf(listOf(pose.windows, pose.window_count),
                        [](const celw_window* window) { return Json(window->name); });
}

/// In seconds.
inline std::vector<double> stepsOf(const Json& scenario)
{
    std::vector<double> steps;
    for (const Json& step : itemsOf(scenario, u"stepsMs"))
        steps.push_back(step.number / 1000);
    if (const Json* ticks = scenario.find(u"ticks")) {
        const Json* rate = scenario.find(u"rate");
        steps.assign(static_cast<std::size_t>(ticks->number), 1 / (rate != nullptr ? rate->number : 60));
    }
    return steps;
}

} // namespace cel::test
