#include "readers/animation/aseprite_chunks.h"

#include <memory>

#include <libdeflate.h>

namespace cel::aseprite {
namespace {

SliceKey readSliceKey(Input& in, bool hasCenter, bool hasPivot)
{
    SliceKey key{in.dword()};
    const QPoint corner = in.longPoint();
    const QPoint size = in.longPoint();
    key.bounds = QRectF(corner, QSizeF(size.x(), size.y()));
    in.skip(hasCenter ? 16 : 0);
    if (hasPivot)
        key.pivot = in.longPoint();
    return key;
}

} // namespace

Slice readSlice(Input& in)
{
    const quint32 keyCount = in.dword();
    const quint32 flags = in.dword();
    in.skip(4);
    Slice slice{.name = in.text(), .isNinePatch = (flags & 1) != 0};
    while (slice.keys.size() < keyCount)
        slice.keys.append(readSliceKey(in, slice.isNinePatch, (flags & 2) != 0));
    return slice;
}

QList<Tag> readTags(Input& in)
{
    const int count = in.word();
    in.skip(8);
    QList<Tag> tags;
    while (tags.size() < count) {
        Tag tag{.name = {}, .from = in.word(), .to = in.word()};
        const int direction = in.byte();
        tag.reverse = direction == 1 || direction == 3;
        tag.pingPong = direction == 2 || direction == 3;
        tag.repeat = in.word();
        in.skip(10);
        tag.name = in.text();
        tags.append(tag);
    }
    return tags;
}

void readPalette(Input& in, QList<QRgb>& palette)
{
    in.skip(4);
    const quint32 first = in.dword();
    const quint32 last = std::min<quint32>(in.dword(), paletteSize - 1);
    in.skip(8);
    for (quint32 index = first; index <= last; ++index) {
        const bool isNamed = (in.word() & 1) != 0;
        const auto rgba = in.big<quint32>();
        palette[index] = rgba >> 8 | rgba << 24;
        in.skip(isNamed ? in.word() : 0);
    }
}

void readOldPalette(Input& in, bool sixBits, QList<QRgb>& palette)
{
    const auto readLevel = [&] {
        const int level = in.byte();
        return sixBits ? level << 2 | level >> 4 : level;
    };
    int index = 0;
    for (int packets = in.word(); packets > 0; --packets) {
        index += in.byte();
        const int count = in.byte();
        for (const int end = index + (count == 0 ? paletteSize : count); index < end; ++index) {
            const int red = readLevel();
            const int green = readLevel();
            const int blue = readLevel();
            if (index < paletteSize)
                palette[index] = qRgb(red, green, blue);
        }
    }
}

QByteArray inflated(QByteArrayView packed, qint64 size)
{
    // Deflate cannot do better, so a larger claim is refused before anything is allocated.
    constexpr qint64 bestRatio = 1032;
    if (size > packed.size() * bestRatio || size > maxImagePixels * qint64{sizeof(QRgb)})
        throw Damage(fill(Tr::tr("%1 bytes of pixels are claimed, which is too many for their data"), size));
    QByteArray bytes(size, Qt::Uninitialized);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor || libdeflate_zlib_decompress(decompressor.get(), packed.data(), packed.size(),
                                                    bytes.data(), size, nullptr) != LIBDEFLATE_SUCCESS)
        throw Damage(Tr::tr("the compressed pixels are damaged"));
    return bytes;
}

} // namespace cel::aseprite
