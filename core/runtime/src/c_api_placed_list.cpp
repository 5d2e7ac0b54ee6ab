#include "c_api.hpp"

#include <algorithm>

namespace celwright::c {
namespace {

std::span<const PartInfo> partsOf(const Contents& contents, CharacterId character)
{
    return contents.library().characters()[character.index].parts;
}

std::size_t carriedCount(const Contents& contents, CharacterId character)
{
    const std::span<const PartInfo> parts = partsOf(contents, character);
    return static_cast<std::size_t>(std::count_if(
        parts.begin(), parts.end(), [](const PartInfo& part) { return static_cast<bool>(part.carrier); }));
}

} // namespace

PlacedList::PlacedList(const Contents& contents, CharacterId character)
    : m_parts(partsOf(contents, character)), m_poses(m_parts.size()),
      m_points(carriedCount(contents, character) * contents.mostPoints()),
      m_boxes(carriedCount(contents, character) * contents.mostBoxes())
{
}

const celw_placed_poses* PlacedList::fill(const Contents& contents, const PlacedPoses& poses)
{
    m_poses.used = m_points.used = m_boxes.used = 0;
    for (const PlacedPose& placed : poses) {
        const celw_pose& pose = *contents.find(placed.pose);
        const PartInfo& part = m_parts[placed.part.index];
        const bool hasMarks = !part.follows;
        celw_placed_pose& described = m_poses.items[m_poses.used++];
        described = {.pose = &pose,
                     .part = indexOf(placed.part),
                     .at_x = placed.at.x,
                     .at_y = placed.at.y,
                     .degrees = placed.degrees,
                     .point_count = hasMarks ? pose.point_count : 0,
                     .box_count = hasMarks ? pose.box_count : 0,
                     .window_count = hasMarks ? pose.window_count : 0,
                     .points = pose.points,
                     .boxes = pose.boxes,
                     .windows = pose.windows};
        // Those of any other part are in place as they are.
        if (part.carrier)
            placeMarks(placed, described);
    }
    m_list = {static_cast<std::int32_t>(m_poses.used), m_poses.pointers.data()};
    return &m_list;
}

void PlacedList::placeMarks(const PlacedPose& placed, celw_placed_pose& described)
{
    described.points = m_points.pointers.data() + m_points.used;
    for (const Point point : placed.pose.points())
        m_points.items[m_points.used++] = describePoint(placed.place(point));

    described.boxes = m_boxes.pointers.data() + m_boxes.used;
    const celw_box* const* own = described.pose->boxes;
    for (const Box box : placed.pose.boxes()) {
        const auto [x, y, w, h] = placed.place(box).rect;
        const celw_box& converted = **own++;
        m_boxes.items[m_boxes.used++] = {converted.name,      x, y, w, h, converted.property_count,
                                         converted.properties};
    }
}

} // namespace celwright::c
