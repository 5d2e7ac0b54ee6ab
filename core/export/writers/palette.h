#pragma once

#include <QHash>
#include <QRgb>

namespace cel {

/// How many pixels have each opaque colour.
using ColorCounts = QHash<QRgb, qint64>;

struct Palette {
    QList<QRgb> colors;
    QHash<QRgb, int> indexOf; ///< For each colour that it was made from.
};

/// The colours themselves if there are at most `most`, and otherwise that many that stand for them well.
Palette paletteOf(const ColorCounts& counts, qsizetype most);

} // namespace cel
