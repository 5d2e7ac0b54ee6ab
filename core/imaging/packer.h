#pragma once

#include <QList>
#include <QRect>

namespace cel {

struct Packing {
    struct Spot {
        int page = 0;
        QPoint position;
    };
    QList<Spot> spots; ///< One for each size, in their order.
    QList<QSize> pages;
};

/// Places rectangles on as few and as small pages as it can, at least `padding` pixels apart. No side
/// of a size may be 0 or over `maxSize`. Equal sizes are placed in the order given.
Packing packRectangles(const QList<QSize>& sizes, int maxSize, int padding);

} // namespace cel
