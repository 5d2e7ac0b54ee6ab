#pragma once

#include <QImage>

namespace cel {

/// Whether the pixels have the hard edges and the few colours of art that is meant to be drawn unfiltered.
bool looksLikePixelArt(const QImage& pixels);

} // namespace cel
