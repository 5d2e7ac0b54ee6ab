#pragma once

#include "celwright/pose.hpp"

namespace celwright {

/// One part of a character, as it is to be drawn. Draw the pose as ever with its anchor at the character's
/// position plus `at`, and then turn it about that anchor.
struct PlacedPose {
    Pose pose;
    Vec2 at;           ///< Pixels from the character's position.
    float degrees = 0; ///< Clockwise, from 0 up to 360.
    PartId part;

    /// One of the pose's points or boxes, measured from the character's position. A turned box becomes the
    /// least upright one round it.
    [[nodiscard]] Point place(const Point& point) const;
    [[nodiscard]] Box place(const Box& box) const;
};

/// The parts of a character that show, from back to front. It holds them itself, and never allocates.
class PlacedPoses {
public:
    PlacedPoses() {} // NOLINT(modernize-use-equals-default): a default would fill all its room

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] const PlacedPose* begin() const { return m_poses; }
    [[nodiscard]] const PlacedPose* end() const { return m_poses + m_size; }
    /// The index must be below size().
    const PlacedPose& operator[](std::size_t index) const { return m_poses[index]; }

    /// Null if that part does not show.
    [[nodiscard]] const PlacedPose* find(PartId part) const;

private:
    friend class detail::Placer;

    std::size_t m_size = 0;
    union {
        PlacedPose m_poses[maxParts]; // NOLINT(modernize-avoid-c-arrays): so that it can be left unfilled
    };
};

} // namespace celwright
