// Qt's own TGA reader refuses run-length encoding, palettes and files with no footer, which is most of them.
#pragma once

#include <QImage>

namespace cel {

/// TGA has no signature, but few other files begin with a header that makes sense.
bool looksLikeTga(QByteArrayView bytes);
/// From the header; invalid if there is none.
QSize sizeOfTga(QByteArrayView bytes);
/// With straight alpha. Null if the file is damaged or cut short.
QImage decodeTga(QByteArrayView bytes);

} // namespace cel
