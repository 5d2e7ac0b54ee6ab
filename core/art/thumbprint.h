#pragma once

#include "image/frame_image.h"

namespace cel {

/// A few bytes that outlast a repaint, saved so that a frame can be recognised when its old pixels are
/// gone. For each of 4×4 tiles it holds how much is covered, and a hash of the pixels.
QByteArray thumbprintOf(const FrameImage& image);

/// From 0 to 1. Tiles that are untouched count most, then tiles of the same shape in other colours.
double likeness(const QByteArray& thumbprint, const QByteArray& other);

/// The share of the frame that is drawn on, from 0 to 1; 0 for what is no thumbprint.
double coverageOf(const QByteArray& thumbprint);

} // namespace cel
