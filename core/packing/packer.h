#pragma once

#include "base/progress.h"

#include <QList>
#include <QRect>

namespace cel {

/// Lengths are pixels.
struct PageRules {
    int maxSize = 4096; ///< A power of two, if the pages must be.
    int padding = 0;    ///< Between rectangles, but not round the page.
    bool rotate = false;
    bool powerOfTwo = false;
    /// A rectangle that is in several groups is copied to each group's page.
    bool repeatShared = false;
    int border = 0; ///< Round the page, within its size.

    /// Added to a page's side to give the room for pieces. Each piece includes its padding, which may hang
    /// over the page's far edge.
    [[nodiscard]] int overhang() const { return padding - 2 * border; }
};

struct PackedPage {
    struct Spot {
        int index = 0; ///< Into packRectangles()'s `sizes`.
        QPoint position;
        bool rotated = false;
    };
    QSize size;
    QList<Spot> spots; ///< From the top down.
};

/// Places rectangles on as few and as small pages as a fixed amount of work can find. Each size must fit
/// within the border, and no side may be 0. Each of the `groups` lists, in any order, the indices of sizes
/// that should share a page.
QList<PackedPage> packRectangles(const QList<QSize>& sizes, const QList<QList<int>>& groups,
                                 const PageRules& rules, const Progress& progress);

} // namespace cel
