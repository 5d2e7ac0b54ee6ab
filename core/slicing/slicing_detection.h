#pragma once

#include "model/source.h"
#include "slicing/size_hint.h"

#include <QImage>

namespace cel {

struct SlicingGuess {
    /// Best first: from one to four, all different. Each is Whole, Islands, or a Grid that skips empty cells.
    QList<Slicing> candidates;
    std::optional<QRgb> keyColor;
    bool sure = false;
    bool named = false; ///< The file's name gave the size.
};

/// Works out from the pixels how a sheet is laid out; a size in its name is only a hint. If the sheet has no
/// clear pixels, it looks for a key colour and slices with that cleared. A sheet that is left whole gets no
/// key colour.
SlicingGuess guessSlicing(const QImage& sheet, const QString& fileStem);

} // namespace cel
