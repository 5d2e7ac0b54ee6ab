// Frames whose pixels an atlas puts outside their own size. Engines draw those pixels where the atlas says.
#pragma once

#include "readers/source_format.h"

namespace cel {

QString pixelsReachOutside(QSize grown);

/// Grows such a frame equally on opposite sides. Other frames of its series and size grow with it, so that
/// none shifts against another, its centre or its pivot. False, with an error, if one would pass the limits.
bool growToHoldPixels(QList<Cut>& cuts, const QString& atlasPath, Diagnostics& diagnostics);

} // namespace cel
