#include "formats/animation/png_chunks.h"

#include <libdeflate.h>

namespace cel::png {
namespace {

quint32 checksumOf(QByteArrayView bytes)
{
    return libdeflate_crc32(0, bytes.data(), bytes.size());
}

} // namespace

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(sizeof number, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray spell(QByteArrayView type, QByteArrayView body)
{
    const QByteArray checked = type.toByteArray().append(body);
    return bigEndian(body.size()) + checked + bigEndian(checksumOf(checked));
}

Chunk readChunk(ByteReader& in)
{
    const QByteArrayView checked = in.take(qint64{in.big<quint32>()} + 4);
    Chunk chunk{checked.first(4).toByteArray(), checked.sliced(4)};
    const bool intact = in.big<quint32>() == checksumOf(checked);
    // Damage to text and the like does no harm.
    if (!intact && QByteArrayView("IHDR PLTE tRNS IDAT acTL fcTL fdAT").contains(chunk.type))
        throw Damage(fill(Tr::tr("the %1 chunk is damaged: its checksum is wrong"), QString(chunk.type)));
    return chunk;
}

} // namespace cel::png
