#pragma once

#include "base/diagnostic.h"
#include "model/source.h"

namespace cel {

/// The cells that a slicing gives on an image of a known size.
struct Grid {
    int columns = 0;
    int rows = 0;
    QSize cell{0, 0};
    QSize margin{0, 0};
    QSize spacing{0, 0};

    /// Has no cells, and reports why, if the slicing cannot apply. Warns of pixels left over.
    static Grid of(const Slicing& slicing, QSize image, const Place& place, Diagnostics& diagnostics);

    [[nodiscard]] int count() const { return columns * rows; }
    /// Cells count row by row.
    [[nodiscard]] QRect rect(int index) const;
    /// The row whose cells begin at this y.
    [[nodiscard]] int rowAt(int top) const
    {
        return (top - margin.height()) / (cell.height() + spacing.height());
    }
    bool operator==(const Grid&) const = default;
};

/// The largest cell of which `count` fit along a side, all in pixels; at least 1.
int cellLengthFor(int count, int side, int margin, int spacing);

} // namespace cel
