// What all atlas formats share: finding a page, and cutting a frame out of it.
#pragma once

#include "formats/source_format.h"

namespace cel {

/// Where an atlas says that a frame is, in pixels.
struct AtlasRegion {
    QPoint position;        ///< On the page.
    QSize trimmed;          ///< Upright.
    bool clockwise = false; ///< It lies on the page turned a quarter clockwise.
    QPoint offset;          ///< Of the trimmed pixels in the untrimmed frame.
    QSize size;             ///< Untrimmed.
};

/// The image that an atlas names. If that is not there, its base name is tried beside the atlas, and
/// then the atlas's own name, with a note.
QString findAtlasPage(const QString& atlasPath, const QString& named, Diagnostics& diagnostics);

/// Empty, with an error, if the region is impossible.
std::optional<FrameImage> cutRegion(const QImage& page, const AtlasRegion& region, const Place& place,
                                    Diagnostics& diagnostics);

} // namespace cel
