// Flattens the layers of an Aseprite frame.
#pragma once

#include "readers/animation/aseprite_file.h"

namespace cel::aseprite {

/// Part of the canvas. The rest is clear.
struct Drawing {
    QImage pixels;
    QPoint offset;
};

// `shown` says of each layer whether it is drawn. Both throw Damage.

/// The cost of drawing a frame, in pixels: the drawing's area, or the total of its cels if that is more.
qint64 pixelsToDraw(const File& file, const StoredFrame& frame, const QList<bool>& shown);
Drawing drawFrame(const File& file, const StoredFrame& frame, const QList<bool>& shown);

} // namespace cel::aseprite
