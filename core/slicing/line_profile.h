#pragma once

#include "slicing/labelling.h"

#include <optional>

namespace cel {

/// How one side of a sheet is divided. Lengths are pixels.
struct Division {
    int cell;
    int margin = 0;
    int spacing = 0;
};

/// How well a division suits the art.
struct DivisionFit {
    int filled = 0;      ///< Bands of cells that hold art.
    double evenness = 0; ///< The log of how many bands share the art, less a penalty for thin and empty ones.
    double crossing = 0; ///< The art that a cut meets, as a share of what a line through the art does.
    double drift = 0;    ///< How far the art wanders from band to band, as a share of a cell.
    double snugness = 0; ///< The share of bands whose art reaches both their edges.
};

/// The art of a sheet summed along each of its columns, or each of its rows.
class LineProfile {
public:
    static LineProfile ofColumns(const Labelling& labelling);
    static LineProfile ofRows(const Labelling& labelling);

    [[nodiscard]] int length() const { return static_cast<int>(m_joined.size()); }
    [[nodiscard]] bool isClear(int first, int end) const
    {
        return m_before[end].lines == m_before[first].lines;
    }
    /// Nothing if some art would be in no cell.
    [[nodiscard]] std::optional<DivisionFit> fit(Division division) const;

private:
    struct Sums {
        int lines = 0; ///< That hold art.
        double pixels = 0;
        double moment = 0;
    };

    LineProfile(const std::vector<int>& visible, std::vector<int> joined);

    std::vector<Sums> m_before; ///< Over all the lines before each.
    std::vector<int> m_joined;  ///< The pixels of each line that touch one in the line before.
    double m_meanJoined = 1;
};

} // namespace cel
