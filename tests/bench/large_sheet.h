#pragma once

#include <QImage>

namespace cel::bench {

/// 8192 × 8192 px: a pose of the sample's hero in each cell, enlarged to suit it and a little off its place.
/// `pitch` is the cell's side, a multiple of 32.
QImage largeSheet(int pitch);

} // namespace cel::bench
