#include "imaging/png_writer.h"

#include "imaging/frame_image.h"

#include <QtEndian>

#include <libdeflate.h>

#include <memory>

namespace cel {
namespace {

constexpr int compressionLevel = 6;
constexpr int bytesPerPixel = 4;

/// PNG's own numbers for them.
enum class Filter : char { None = 0, Up = 2 };

QByteArray scanlines(const QImage& rgba, int firstRow, int rowCount, Filter filter)
{
    const qsizetype stride = qsizetype{rgba.width()} * bytesPerPixel;
    QByteArray bytes((stride + 1) * rowCount, Qt::Uninitialized);
    auto* out = reinterpret_cast<uchar*>(bytes.data());
    for (int y = firstRow; y < firstRow + rowCount; ++y) {
        *out++ = static_cast<uchar>(filter);
        const uchar* row = rgba.constScanLine(y);
        out = filter == Filter::Up && y > 0
                  ? std::transform(row, row + stride, rgba.constScanLine(y - 1), out, std::minus<>())
                  : std::copy_n(row, stride, out);
    }
    return bytes;
}

QByteArray deflate(const QByteArray& bytes)
{
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(compressionLevel), libdeflate_free_compressor);
    Q_CHECK_PTR(compressor.get());
    QByteArray packed(static_cast<qsizetype>(libdeflate_zlib_compress_bound(compressor.get(), bytes.size())),
                      Qt::Uninitialized);
    packed.truncate(static_cast<qsizetype>(libdeflate_zlib_compress(
        compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size())));
    return packed;
}

/// Flat colour packs best unfiltered and painted art filtered, so a band of the image is tried both ways.
Filter chooseFilter(const QImage& rgba)
{
    const int rows = std::clamp(rgba.height() / 8, 1, 64);
    const int first = (rgba.height() - rows) / 2;
    const auto sizeWith = [&](Filter filter) { return deflate(scanlines(rgba, first, rows, filter)).size(); };
    return sizeWith(Filter::Up) < sizeWith(Filter::None) ? Filter::Up : Filter::None;
}

QByteArray bigEndian(quint32 value)
{
    QByteArray bytes(sizeof value, Qt::Uninitialized);
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray chunk(const char* type, const QByteArray& data)
{
    const QByteArray body = type + data;
    return bigEndian(data.size()) + body + bigEndian(libdeflate_crc32(0, body.data(), body.size()));
}

} // namespace

QByteArray encodePng(const QImage& image)
{
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    const QByteArray eightBitRgba = QByteArray::fromHex("0806000000");
    return "\x89PNG\r\n\x1a\n" +
           chunk("IHDR", bigEndian(rgba.width()) + bigEndian(rgba.height()) + eightBitRgba) +
           chunk("IDAT", deflate(scanlines(rgba, 0, rgba.height(), chooseFilter(rgba)))) + chunk("IEND", {});
}

} // namespace cel
