// Looks for the even grids whose cuts run between the art.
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

    /// Best first, each with a different count of bands that hold art. The uncut sheet may be one.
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
