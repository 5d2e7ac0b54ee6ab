// What is done to a frame's pixels on their way to a page.
#pragma once

#include "imaging/frame_image.h"

namespace cel {

/// A quarter turn.
QImage turned(const QImage& pixels, bool clockwise);

/// Repeats the edge pixels outwards, so that filtering at the edge samples no neighbour.
QImage extruded(const QImage& pixels, int border);

/// Gives clear pixels near drawn ones their colour, and leaves them clear, so that filtering shows no dark
/// rim.
void bleedColors(QImage& image);

/// Multiplies each colour by its alpha. The image's format stays as it is.
void premultiply(QImage& image);

} // namespace cel
