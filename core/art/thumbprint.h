#pragma once

#include "image/frame_image.h"

namespace cel {

/// A coarse summary of a frame, saved in the project so that the frame can be recognised after a repaint. For
/// each of 4×4 tiles it holds a byte for how much is covered, and a byte of hash.
QByteArray thumbprintOf(const FrameImage& image);

/// How alike two frames are, from 0 to 1. Identical tiles count most, then tiles with about the same
/// coverage.
double likeness(const QByteArray& thumbprint, const QByteArray& other);

/// The share of the frame that is drawn on, from 0 to 1; 0 for an invalid thumbprint.
double coverageOf(const QByteArray& thumbprint);

} // namespace cel
