// The chunks of a PNG file, for reading and writing animated ones.
#pragma once

#include "formats/animation/byte_reader.h"
#include "imaging/png_format.h"

namespace cel::png {

struct Chunk {
    QByteArray type;
    QByteArrayView body; ///< In the bytes that it was read from.
};

Chunk readChunk(ByteReader& in);
/// With its length and its checksum.
QByteArray spell(QByteArrayView type, QByteArrayView body);
QByteArray bigEndian(quint32 number);

} // namespace cel::png
