#include "image/codecs/png_reader.h"

#include "image/codecs/png_format.h"
#include "image/frame_image.h"
#include "image/pixel_memory.h"

#include <QtEndian>

#include <libdeflate.h>
#include <png.h>

#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <optional>

namespace cel {
namespace {

using png::Chunk;
using png::Filter;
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

struct Chunks {
    QByteArrayView header;
    QByteArrayView palette;
    QByteArrayView alphas;
    QByteArray deflated;
};

std::optional<Chunks> chunksOf(QByteArrayView bytes)
{
    Chunks chunks;
    QByteArrayView rest = afterSignature(bytes);
    for (auto chunk = takeChunk(rest); chunk && chunk->isIntact(); chunk = takeChunk(rest)) {
        const QByteArrayView type = chunk->type();
        if (type == "IEND")
            return chunks;
        if (type == "IHDR")
            chunks.header = chunk->body();
        else if (type == "PLTE")
            chunks.palette = chunk->body();
        else if (type == "tRNS")
            chunks.alphas = chunk->body();
        else if (type == "IDAT")
            chunks.deflated.append(chunk->body());
        else if (chunk->isCritical())
            return std::nullopt;
    }
    return std::nullopt;
}

/// 0 for a kind that is left to libpng.
int bytesPerPixel(const Chunks& chunks)
{
    const QByteArrayView kind = chunks.header.sliced(8);
    const auto is = [&](char colorType) {
        return kind == QByteArrayView(std::array<char, 5>{8, colorType, 0, 0, 0}.data(), 5);
    };
    if (is(3))
        return 1;
    if (is(2) && chunks.alphas.isEmpty())
        return 3;
    return is(6) ? 4 : 0;
}

bool inflate(const QByteArray& deflated, char* bytes, qint64 size)
{
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    return decompressor && libdeflate_zlib_decompress(decompressor.get(), deflated.data(), deflated.size(),
                                                      bytes, size, nullptr) == LIBDEFLATE_SUCCESS;
}

// A pixel's bytes are worked on together, in one number.

quint32 sumOfBytes(quint32 a, quint32 b)
{
    return ((a & 0x7f7f7f7fU) + (b & 0x7f7f7f7fU)) ^ ((a ^ b) & 0x80808080U);
}

quint32 meanOfBytes(quint32 a, quint32 b)
{
    return (a & b) + ((a ^ b) >> 1U & 0x7f7f7f7fU);
}

inline quint32 paethOfBytes(quint32 left, quint32 up, quint32 corner)
{
    if (up == corner)
        return left;
    if (left == corner)
        return up;
    // As many as fill a vector register, so that compilers use one.
    using Bytes = std::array<uchar, 8>;
    const auto lefts = std::bit_cast<Bytes>(quint64{left});
    const auto ups = std::bit_cast<Bytes>(quint64{up});
    const auto corners = std::bit_cast<Bytes>(quint64{corner});
    Bytes predicted;
    for (std::size_t i = 0; i < predicted.size(); ++i)
        predicted[i] = png::paeth(lefts[i], ups[i], corners[i]);
    return static_cast<quint32>(std::bit_cast<quint64>(predicted));
}

/// Undoes the filters of rows, one after another.
class Unfilter {
public:
    Unfilter(int width, int pixelSize) : m_pixelSize(pixelSize), m_row(width) {}

    /// Reads up to three bytes past the row. False if its filter is unknown.
    bool next(const char* line)
    {
        switch (static_cast<Filter>(*line++)) {
        case Filter::None:
            return add(line, [](quint32, quint32, quint32) { return 0U; });
        case Filter::Sub:
            return add(line, [](quint32 left, quint32, quint32) { return left; });
        case Filter::Up:
            return add(line, [](quint32, quint32 up, quint32) { return up; });
        case Filter::Average:
            return add(line, [](quint32 left, quint32 up, quint32) { return meanOfBytes(left, up); });
        case Filter::Paeth:
            return add(line, [](quint32 left, quint32 up, quint32 corner) {
                return paethOfBytes(left, up, corner);
            });
        }
        return false;
    }

    /// Each pixel's bytes, the first lowest. Those past its size mean nothing.
    [[nodiscard]] const std::vector<quint32>& row() const { return m_row; }

private:
    template <class Predict>
    bool add(const char* bytes, const Predict& predict)
    {
        const int pixelSize = m_pixelSize;
        quint32 left = 0;
        quint32 corner = 0;
        for (quint32& pixel : m_row) {
            left = sumOfBytes(qFromLittleEndian<quint32>(bytes), predict(left, pixel, corner));
            corner = std::exchange(pixel, left);
            bytes += pixelSize;
        }
        return true;
    }

    int m_pixelSize;
    std::vector<quint32> m_row;
};

std::vector<QRgb> paletteOf(const Chunks& chunks)
{
    std::vector<QRgb> colors;
    for (qsizetype index = 0; index < chunks.palette.size() / 3; ++index) {
        const auto* rgb = reinterpret_cast<const uchar*>(chunks.palette.data()) + 3 * index;
        const int alpha = index < chunks.alphas.size() ? static_cast<uchar>(chunks.alphas[index]) : 255;
        colors.push_back(alpha != 0 ? qRgba(rgb[0], rgb[1], rgb[2], alpha) : 0);
    }
    return colors;
}

bool lookUp(const std::vector<quint32>& row, const std::vector<QRgb>& palette, QRgb* out)
{
    for (const quint32 pixel : row) {
        if ((pixel & 0xffU) >= palette.size())
            return false;
        *out++ = palette[pixel & 0xffU];
    }
    return true;
}

void convert(const std::vector<quint32>& row, quint32 leastAlpha, QRgb* out)
{
    const auto toRgb = [leastAlpha](quint32 rgba) {
        const QRgb pixel = png::withRedAndBlueSwapped(rgba) | leastAlpha << 24U;
        return pixel >> 24U != 0 ? pixel : 0;
    };
    // A loop of a fixed length is one that compilers vectorise.
    constexpr std::size_t block = 8;
    std::size_t x = 0;
    for (std::array<QRgb, block> pixels; x + block <= row.size(); x += block) {
        for (std::size_t i = 0; i < block; ++i)
            pixels[i] = toRgb(row[x + i]);
        std::memcpy(out + x, pixels.data(), sizeof pixels);
    }
    std::transform(row.begin() + static_cast<std::ptrdiff_t>(x), row.end(), out + x, toRgb);
}

} // namespace

QImage decodePlainPng(const QByteArray& bytes)
{
    constexpr qsizetype headerSize = 13;
    constexpr qint64 mostInflation = 1032;
    const std::optional<Chunks> chunks = chunksOf(bytes);
    if (!chunks || chunks->header.size() != headerSize)
        return {};
    const qint64 width = qFromBigEndian<quint32>(chunks->header.data());
    const qint64 height = qFromBigEndian<quint32>(chunks->header.data() + 4);
    const int pixelSize = bytesPerPixel(*chunks);
    const qint64 stride = 1 + width * pixelSize;
    if (pixelSize == 0 || width == 0 || height == 0 || !isWithinImageLimits(width, height) ||
        stride * height > mostInflation * chunks->deflated.size())
        return {};

    // The lines are inflated into the end of the image's own memory, where each is read before the pixels
    // reach it.
    constexpr int readPast = 3;
    const qint64 room = std::max<qint64>(stride, width * qint64{sizeof(QRgb)}) * height;
    QImage image = uninitializedImage(QSize(static_cast<int>(width), static_cast<int>(height)),
                                      room + readPast - width * height * qint64{sizeof(QRgb)});
    uchar* memory = q_check_ptr(image.bits());
    std::fill_n(memory + room, readPast, 0);
    char* lines = reinterpret_cast<char*>(memory) + room - stride * height;
    if (!inflate(chunks->deflated, lines, stride * height))
        return {};
    const std::vector<QRgb> palette = paletteOf(*chunks);
    Unfilter unfilter(image.width(), pixelSize);
    for (int y = 0; y < height; ++y) {
        if (!unfilter.next(lines + y * stride))
            return {};
        if (pixelSize > 1)
            convert(unfilter.row(), pixelSize == 3 ? 255 : 0, rowOf(image, y));
        else if (!lookUp(unfilter.row(), palette, rowOf(image, y)))
            return {};
    }
    return image;
}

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

QImage decodeAnyPng(const QByteArray& bytes)
{
    const QByteArray bare = pngWithoutMetadata(bytes);
    // This interface of libpng's keeps its messages to itself.
    png_image file{};
    file.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> freed(&file, png_image_free);
    if (png_image_begin_read_from_memory(&file, bare.constData(), bare.size()) == 0 ||
        !isWithinImageLimits(file.width, file.height))
        return {};
    file.format = PNG_FORMAT_RGBA;
    file.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // Or else 16 bits would be taken as linear, and brightened.
    QImage image =
        allocated({static_cast<int>(file.width), static_cast<int>(file.height), QImage::Format_RGBA8888});
    return png_image_finish_read(&file, nullptr, image.bits(), 0, nullptr) != 0 ? image : QImage();
}

} // namespace cel
