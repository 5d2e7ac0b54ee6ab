// How to cut a sheet that has been redrawn, perhaps with cells of another size.
#pragma once

#include "slicing/grid.h"

#include <QImage>

#include <optional>

namespace cel {

/// The source's own slicing if that still suits `sheet`, or else another that clearly does; none if in doubt.
/// The old sheet is gone, so it is compared through the source's frame records.
std::optional<Slicing> slicingFor(const Source& source, const QImage& sheet);

/// The source's records, each moved to the cell of `grid` that has its column and row.
QList<FrameRecord> recordsOnGrid(const Source& source, const Grid& grid);

} // namespace cel
