// Flattens the layers of an Aseprite frame.
#pragma once

#include "formats/animation/aseprite_file.h"

namespace cel::aseprite {

/// Part of the canvas. The rest is clear.
struct Drawing {
    QImage pixels;
    QPoint offset;
};

/// `shown` says of each layer whether it is drawn. Throws Damage.
Drawing drawFrame(const File& file, const StoredFrame& frame, const QList<bool>& shown);

} // namespace cel::aseprite
