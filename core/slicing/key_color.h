// Finds the background colour of an opaque sheet, to be made transparent.
#pragma once

#include <QImage>

namespace cel {

struct KeyCandidate {
    QRgb color;
    bool vivid;     ///< Pure magenta, green or cyan, which artists keep for backgrounds.
    bool surrounds; ///< It fills nearly all the sheet's edge.
};

/// Likeliest first; none if the sheet has clear pixels. A candidate may be only a picture's sky, so the
/// caller must clear it and check that figures are left.
QList<KeyCandidate> keyCandidates(const QImage& sheet);

} // namespace cel
