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
    /// A rectangle of several groups lies on the page of each, and not only on the first one's.
    bool repeatShared = false;
    int border = 0; ///< Round the page, within its size.

    /// How much more room a page has than its side, for rectangles that each bring their padding along.
    [[nodiscard]] int overhang() const { return padding - 2 * border; }
};

struct PackedPage {
    struct Spot {
        int index = 0; ///< Of its size.
        QPoint position;
        bool rotated = false;
    };
    QSize size;
    QList<Spot> spots; ///< From the top down.
};

/// Places rectangles on as few and as small pages as a fixed amount of work can find. Each size must fit
/// within the border, and no side may be 0. Each of the `groups`, in any order, lists sizes that are to share
/// a page if they can.
QList<PackedPage> packRectangles(const QList<QSize>& sizes, const QList<QList<int>>& groups,
                                 const PageRules& rules, const Progress& progress);

} // namespace cel
