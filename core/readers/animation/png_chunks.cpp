#include "readers/animation/png_chunks.h"

namespace cel::png {

Chunk readChunk(ByteReader& in)
{
    const QByteArrayView length = in.take(4);
    const qint64 size = framing + qint64{qFromBigEndian<quint32>(length.data())};
    in.skip(size - length.size());
    const Chunk chunk{{length.data(), size}};
    // Damage to text and the like does no harm.
    if (QByteArrayView("IHDR PLTE tRNS IDAT acTL fcTL fdAT").contains(chunk.type()) && !chunk.isIntact())
        throw Damage(fill(Tr::tr("the %1 chunk is damaged: its checksum is wrong"),
                          QString(chunk.type().toByteArray())));
    return chunk;
}

} // namespace cel::png
