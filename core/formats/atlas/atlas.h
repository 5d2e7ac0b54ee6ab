// What all atlas formats share: finding a page, and cutting a frame out of it.
#pragma once

#include "formats/source_format.h"

namespace cel {

/// How a frame lies on its page. The values count quarters clockwise.
enum class Turn : quint8 { None, Clockwise, Half, CounterClockwise };

/// Where an atlas says that a frame is, in pixels.
struct AtlasRegion {
    QPoint position; ///< On the page.
    QSize trimmed;   ///< Upright.
    Turn turn = Turn::None;
    QPoint offset; ///< Of the trimmed pixels in the untrimmed frame.
    QSize size;    ///< Untrimmed.

    static AtlasRegion whole(QPoint position, QSize size) { return {position, size, Turn::None, {}, size}; }
};

/// The image that an atlas names. If that is not there, its base name is tried beside the atlas, and
/// then the atlas's own name, with a note.
QString findAtlasPage(const QString& atlasPath, const QString& named, Diagnostics& diagnostics);

/// The region, with its frame grown to hold all its pixels. Empty, with an error, if it is impossible.
std::optional<AtlasRegion> checkRegion(QSize page, AtlasRegion region, const Place& place,
                                       Diagnostics& diagnostics);
/// Of a region that checkRegion() gave.
FrameImage cutRegion(const QImage& page, const AtlasRegion& region);

void warnOfPolygons(const QString& atlasPath, Diagnostics& diagnostics);

/// A page that was saved with premultiplied alpha, in `pixelFormat` proper.
QImage withStraightAlpha(QImage page);

} // namespace cel
