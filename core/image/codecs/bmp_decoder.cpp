#include "image/codecs/bmp_decoder.h"

#include "image/frame_image.h"

#include <QtEndian>

#include <array>
#include <bit>
#include <limits>

namespace cel {
namespace {

/// Fields past the file's end read as 0.
class BmpHeader {
public:
    explicit BmpHeader(QByteArrayView bytes) : m_bytes(bytes) {}

    [[nodiscard]] qint64 pixelsAt() const { return field<quint32>(10); }
    [[nodiscard]] qint64 width() const { return isOs2() ? field<quint16>(18) : field<qint32>(18); }
    [[nodiscard]] qint64 height() const { return std::abs(signedHeight()); }
    [[nodiscard]] bool isTopDown() const { return signedHeight() < 0; }
    [[nodiscard]] int bits() const { return field<quint16>(isOs2() ? 24 : 28); }
    [[nodiscard]] qint64 stride() const { return (width() * bits() + 31) / 32 * 4; }
    [[nodiscard]] bool isPacked() const { return compression() != plain && !statesMasks(); }

    /// Where the pixels end. The length that the file gives for itself is often wrong, so it is the last
    /// resort.
    [[nodiscard]] qint64 end() const
    {
        if (!isPacked())
            return pixelsAt() + stride() * (height() - 1) + (width() * bits() + 7) / 8;
        return field<quint32>(34) != 0 ? pixelsAt() + field<quint32>(34) : field<quint32>(2);
    }

    [[nodiscard]] bool statesAlpha() const
    {
        return statesMasks() && (infoSize() >= 56 || compression() == alphaBitFields);
    }

    /// Red, green, blue and alpha.
    [[nodiscard]] std::array<quint32, 4> masks() const
    {
        if (statesMasks())
            return {field<quint32>(54), field<quint32>(58), field<quint32>(62),
                    statesAlpha() ? field<quint32>(66) : 0};
        if (bits() == 16)
            return {0x7c00, 0x3e0, 0x1f, 0};
        return {0xff0000, 0xff00, 0xff, 0xff000000};
    }

private:
    static constexpr quint32 plain = 0;
    static constexpr quint32 bitFields = 3;
    static constexpr quint32 alphaBitFields = 6;

    template <class Integer>
    [[nodiscard]] Integer field(qsizetype offset) const
    {
        const bool isThere = offset + qsizetype{sizeof(Integer)} <= m_bytes.size();
        return isThere ? qFromLittleEndian<Integer>(m_bytes.data() + offset) : 0;
    }

    [[nodiscard]] quint32 infoSize() const { return field<quint32>(14); }
    [[nodiscard]] bool isOs2() const { return infoSize() == 12; }
    [[nodiscard]] qint64 signedHeight() const { return isOs2() ? field<quint16>(20) : field<qint32>(22); }
    [[nodiscard]] quint32 compression() const { return isOs2() ? plain : field<quint32>(30); }
    [[nodiscard]] bool statesMasks() const
    {
        return compression() == bitFields || compression() == alphaBitFields;
    }

    QByteArrayView m_bytes;
};

/// From 0 to 255.
int levelUnder(quint32 mask, quint32 pixel, int ifNoMask)
{
    if (mask == 0)
        return ifNoMask;
    const int shift = std::countr_zero(mask);
    const quint64 most = mask >> shift;
    const quint64 level = (pixel & mask) >> shift;
    return static_cast<int>(most == 255 ? level : (level * 255 + most / 2) / most);
}

} // namespace

QSize sizeOfBmp(QByteArrayView bytes)
{
    const BmpHeader header(bytes);
    if (header.width() <= 0 || header.height() == 0 || header.height() > std::numeric_limits<int>::max())
        return {};
    return {static_cast<int>(header.width()), static_cast<int>(header.height())};
}

bool isWholeBmp(QByteArrayView bytes)
{
    const QSize size = sizeOfBmp(bytes);
    const BmpHeader header(bytes);
    return !size.isEmpty() && isWithinImageLimits(size.width(), size.height()) && header.bits() > 0 &&
           header.end() <= bytes.size();
}

bool isMaskedBmp(QByteArrayView bytes)
{
    const BmpHeader header(bytes);
    return !header.isPacked() && (header.bits() == 16 || header.bits() == 32);
}

QImage decodeMaskedBmp(QByteArrayView bytes)
{
    const BmpHeader header(bytes);
    const auto [red, green, blue, alpha] = header.masks();
    const int pixelSize = header.bits() / 8;
    QImage image = allocated({sizeOfBmp(bytes), pixelFormat});
    QRgb anyAlpha = 0;
    for (int y = 0; y < image.height(); ++y) {
        const char* stored = bytes.data() + header.pixelsAt() + y * header.stride();
        QRgb* row = rowOf(image, header.isTopDown() ? y : image.height() - 1 - y);
        for (int x = 0; x < image.width(); ++x, stored += pixelSize) {
            const quint32 pixel =
                pixelSize == 2 ? qFromLittleEndian<quint16>(stored) : qFromLittleEndian<quint32>(stored);
            anyAlpha |= row[x] = qRgba(levelUnder(red, pixel, 0), levelUnder(green, pixel, 0),
                                       levelUnder(blue, pixel, 0), levelUnder(alpha, pixel, 255));
        }
    }
    // Without a mask the fourth byte is spare. Art programs keep alpha in it, and others leave it 0.
    if (qAlpha(anyAlpha) == 0 && !header.statesAlpha())
        makeOpaque(image);
    return image;
}

} // namespace cel
