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

/// Whether the figure may end at `y`, in a frame of that size: it lies in the lowest tiles that are drawn on.
bool mayEndAt(const QByteArray& thumbprint, QSize frame, double y);

} // namespace cel
