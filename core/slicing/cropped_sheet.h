#pragma once

#include "model/source.h"

#include <QImage>

namespace cel {

/// The size that a sheet had before clear pixels were cropped off its right and bottom, as a grid or a strip
/// shows it; its own size if none were. Over half of a last cell must be left, with art in it.
QSize uncroppedSizeOf(const QImage& sheet, const Slicing& slicing);

} // namespace cel
