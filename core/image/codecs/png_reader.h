#pragma once

#include <QByteArray>
#include <QImage>

namespace cel {

/// Decodes the common kinds of PNG into `pixelFormat`, several times as fast as libpng does: 8 bits of RGB,
/// RGBA or palette, not interlaced. Gives null for any other file, and for one that is damaged or too large.
QImage decodePlainPng(const QByteArray& bytes);

/// What libpng may safely be given: it takes the memory that a text claims before reading it, and inflates
/// every text and profile. Empty if the pixels are missing or fail their checksum.
QByteArray pngWithoutMetadata(const QByteArray& bytes);

/// Every colour type and depth, through libpng, with straight alpha. Null if it is damaged or too large.
QImage decodeAnyPng(const QByteArray& bytes);

} // namespace cel
