// Searches for regular grids whose cuts run between the figures.
#pragma once

#include "model/source.h"
#include "slicing/line_profile.h"

namespace cel {

struct GridFit {
    Slicing slicing;
    DivisionFit across;
    DivisionFit down;
    bool exact = false; ///< The cells and equal margins fill the sheet.
    double score = 0;

    [[nodiscard]] double crossing() const { return std::max(across.crossing, down.crossing); }
    [[nodiscard]] double drift() const { return std::max(across.drift, down.drift); }
    [[nodiscard]] int filled() const { return across.filled * down.filled; }
};

class GridSearch {
public:
    explicit GridSearch(const Labelling& labelling);

    /// The best grid for each count of filled columns and rows, best first. One may be the uncut sheet.
    [[nodiscard]] QList<GridFit> best() const;
    /// The best grid with no margin or spacing, if any.
    [[nodiscard]] std::optional<GridFit> gapless() const;
    /// The best grid of these cells that fills the sheet, however much art it cuts.
    [[nodiscard]] std::optional<GridFit> withCell(QSize cell) const;

private:
    [[nodiscard]] int widestMargin() const;

    LineProfile m_columns;
    LineProfile m_rows;
};

} // namespace cel
