#pragma once

#include <QByteArray>
#include <QImage>

namespace cel {

/// What libpng may safely be given: it takes the memory that a text claims before reading it, and inflates
/// every text and profile. Empty if the pixels are missing or fail their checksum.
QByteArray pngWithoutMetadata(const QByteArray& bytes);

/// Every colour type and depth, as ARGB32. Null if it is damaged or too large.
QImage decodePng(const QByteArray& bytes);

} // namespace cel
