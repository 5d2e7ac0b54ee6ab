// Qt's own BMP reader drops the alpha of all but the two longest headers, and darkens 16-bit colours.
#pragma once

#include <QImage>

namespace cel {

/// From the header; invalid if there is none.
QSize sizeOfBmp(QByteArrayView bytes);
/// Whether it is within the limits, and all the pixels that it announces are there.
bool isWholeBmp(QByteArrayView bytes);
/// Whether a whole file has 16 or 32 bits a pixel, which masks divide among the channels.
bool isMaskedBmp(QByteArrayView bytes);
/// Of such a file, with straight alpha.
QImage decodeMaskedBmp(QByteArrayView bytes);

} // namespace cel
