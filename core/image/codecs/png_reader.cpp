#include "image/codecs/png_reader.h"

#include "image/codecs/png_format.h"
#include "image/frame_image.h"

#include <QtEndian>

#include <png.h>

#include <bit>
#include <cstring>
#include <memory>
#include <optional>

namespace cel {
namespace {

using png::Chunk;
using png::framing;

QByteArrayView afterSignature(QByteArrayView bytes)
{
    return bytes.startsWith(png::signature) ? bytes.sliced(std::strlen(png::signature)) : QByteArrayView();
}

/// None if it would reach past the end.
std::optional<Chunk> takeChunk(QByteArrayView& rest)
{
    if (rest.size() < framing || qFromBigEndian<quint32>(rest.data()) > rest.size() - framing)
        return std::nullopt;
    const Chunk chunk{rest.first(framing + qFromBigEndian<quint32>(rest.data()))};
    rest = rest.sliced(chunk.whole.size());
    return chunk;
}

} // namespace

QByteArray pngWithoutMetadata(const QByteArray& bytes)
{
    QByteArray bare = png::signature;
    bool hasPixels = false;
    QByteArrayView rest = afterSignature(bytes);
    for (auto chunk = takeChunk(rest); chunk && chunk->type() != "IEND"; chunk = takeChunk(rest)) {
        if (!chunk->isCritical() && chunk->type() != "tRNS")
            continue;
        if (!chunk->isIntact())
            return {};
        hasPixels = hasPixels || chunk->type() == "IDAT";
        bare.append(chunk->whole);
    }
    return hasPixels ? bare.append(png::spell("IEND", {})) : QByteArray();
}

QImage decodePng(const QByteArray& bytes)
{
    const QByteArray bare = pngWithoutMetadata(bytes);
    // This interface of libpng's keeps its messages to itself.
    png_image file{};
    file.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> freed(&file, png_image_free);
    if (png_image_begin_read_from_memory(&file, bare.constData(), bare.size()) == 0 ||
        !isWithinImageLimits(file.width, file.height))
        return {};
    file.format = std::endian::native == std::endian::little ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    file.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // Or else 16 bits would be taken as linear, and brightened.
    QImage image = allocated({static_cast<int>(file.width), static_cast<int>(file.height), pixelFormat});
    return png_image_finish_read(&file, nullptr, image.bits(), 0, nullptr) != 0 ? image : QImage();
}

} // namespace cel
