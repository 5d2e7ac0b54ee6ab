// Aseprite's tags and slices, which its own files and its JSON share.
#pragma once

#include "formats/source_format.h"

namespace cel::aseprite {

struct Tag {
    QString name;
    int from = 0;
    int to = 0; ///< Inclusive.
    bool reverse = false;
    bool pingPong = false;
    int repeat = 0; ///< 0 for endless. Each way of a ping-pong counts as one.
};

/// Holds from its frame until the next key.
struct SliceKey {
    qint64 frame = 0;
    QRectF bounds{};                ///< Empty while the slice is hidden.
    std::optional<QPointF> pivot{}; ///< From the corner of the bounds.
};

struct Slice {
    QString name;
    QList<SliceKey> keys{};
    bool isNinePatch = false;
};

struct Timeline {
    QList<KeyHint> frames; ///< A frame that could not be read has a negative `cut`.
    QList<Tag> tags;
    QList<Slice> slices;
    bool hasUserData = false;
};

/// Gives `content` a clip for each tag, or else one of all frames, and gives its cuts boxes and pivots.
void applyTimeline(const Timeline& timeline, SourceContent& content, const Place& file,
                   Diagnostics& diagnostics);

} // namespace cel::aseprite
