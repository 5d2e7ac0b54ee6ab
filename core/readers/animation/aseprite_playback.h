// The order in which Aseprite shows the frames of a tag.
#pragma once

#include "readers/animation/aseprite_tags.h"

namespace cel::aseprite {

class Playback {
public:
    /// Any of `tags` that lies inside the one being played is played in its own way, with its repeats.
    Playback(QList<KeyHint> frames, QList<Tag> tags);

    /// With no name, and with no wrap if the tag implies none. The tag lies within the frames.
    ClipHint clipOf(const Tag& tag, const Place& place, Diagnostics& diagnostics) const;

private:
    using Order = QList<qsizetype>; ///< Indices of `m_frames`.
    /// One way through a tag: each part is a frame, or the whole of a tag inside it.
    using Pass = QList<Order>;

    [[nodiscard]] Pass passOf(const Tag& tag, bool backwards, int depth) const;
    [[nodiscard]] QList<const Tag*> tagsInside(const Tag& tag, bool backwards) const;
    [[nodiscard]] Order played(const Tag& tag, int passes, bool backwards, int depth) const;
    [[nodiscard]] ClipHint endless(const Tag& tag) const;
    [[nodiscard]] QList<KeyHint> keysOf(const Order& order) const;

    QList<KeyHint> m_frames;
    QList<Tag> m_shaping; ///< The tags that do more than play forward once.
};

} // namespace cel::aseprite
