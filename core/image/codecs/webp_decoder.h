#pragma once

#include <QImage>

namespace cel {

/// From the header; invalid if there is none.
QSize sizeOfWebp(QByteArrayView bytes);
/// The picture, or an animation's first frame, with straight alpha. Null if it is damaged or too large.
QImage decodeStillWebp(QByteArrayView bytes);

} // namespace cel
