// Which colour of an opaque sheet may stand for clear.
#pragma once

#include <QImage>

namespace cel {

struct KeyCandidate {
    QRgb color;
    bool garish;    ///< Such as pure magenta, which artists keep for this purpose.
    bool surrounds; ///< It fills nearly all the sheet's edge.
};

/// Likeliest first; none if the sheet has clear pixels. Only what is left when one is cleared can tell
/// whether it is a key colour or a picture's sky.
QList<KeyCandidate> keyCandidates(const QImage& sheet);

} // namespace cel
