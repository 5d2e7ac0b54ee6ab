// Where a character's parts go, given the keys that they show.
#pragma once

#include "celwright/placed_pose.hpp"
#include "data.hpp"

namespace celwright::detail {

class Placer {
public:
    /// Make one, give it each playing part's pose with show(), and then call place().
    Placer(const Character& character, bool flip) : m_character(character), m_flip(flip) {}

    /// As the part's own instance gives it, which has the character's flip.
    void show(PartId part, const Pose& pose) { m_byPart.m_poses[part.index] = {pose, {}, 0, part}; }
    void place();

    /// Of a part that plays. Its pose is false while it is hidden.
    [[nodiscard]] const PlacedPose& operator[](PartId part) const { return m_byPart.m_poses[part.index]; }
    /// `skins` are the first bytes of the instance.
    [[nodiscard]] PlacedPoses inDrawingOrder(const std::byte* skins) const;
    /// The same with no placing, for a doll whose one playing part has that pose.
    [[nodiscard]] static PlacedPoses dress(const Character& doll, const Pose& body, const std::byte* skins);

    /// Moves the effect of a part's notice from that part's anchor to the character's position.
    void placeEffect(Notice& notice) const;

private:
    /// Moves the parts that the key names to just before the part that shows it.
    static void moveBehind(const Character& character, PartId part, const Key& key, PlacedPoses& poses);
    [[nodiscard]] bool isMirroredByCarrier(const PartInfo& part) const;

    const Character& m_character;
    bool m_flip;
    PlacedPoses m_byPart;
};

} // namespace celwright::detail
