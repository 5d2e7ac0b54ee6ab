#pragma once

#include "model/source.h"

#include <QImage>

namespace cel {

/// The size that a sheet had before clear pixels were cropped off its right and bottom, judging by its grid
/// or strip; its present size if none were. A last cell counts as cropped only if over half of it is left,
/// with art in it.
QSize uncroppedSizeOf(const QImage& sheet, const Slicing& slicing);

} // namespace cel
