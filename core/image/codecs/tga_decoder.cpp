#include "image/codecs/tga_decoder.h"

#include "image/frame_image.h"

#include <QtEndian>

#include <optional>

namespace cel {
namespace {

constexpr qsizetype headerSize = 18;

enum class Kind : quint8 { Palette = 1, Color = 2, Grey = 3 };

int wordAt(QByteArrayView bytes, qsizetype offset)
{
    return qFromLittleEndian<quint16>(bytes.data() + offset);
}

QRgb colorOf(quint32 value, int bits)
{
    const auto fiveBits = [value](unsigned shift) {
        return static_cast<int>(((value >> shift) & 31U) * 255 / 31);
    };
    if (bits <= 16)
        return qRgba(fiveBits(10), fiveBits(5), fiveBits(0), (value & 0x8000U) != 0 ? 255 : 0);
    return bits == 24 ? value | ~RGB_MASK : value;
}

/// What the alpha is for, by the numbers of TGA 2.
enum class Attributes : quint8 { None, Ignored, Retained, Straight, Premultiplied };

/// Only a file with an extension area says.
std::optional<Attributes> attributesOfTga(QByteArrayView bytes)
{
    constexpr qsizetype footerSize = 26;
    constexpr qsizetype extensionSize = 495;
    if (bytes.size() < footerSize || !bytes.chopped(1).endsWith("TRUEVISION-XFILE."))
        return std::nullopt;
    const qint64 extension = qFromLittleEndian<quint32>(bytes.last(footerSize).data());
    if (extension == 0 || extension + extensionSize > bytes.size() ||
        wordAt(bytes, extension) < extensionSize)
        return std::nullopt;
    return static_cast<Attributes>(bytes[extension + extensionSize - 1]);
}

class Decoder {
public:
    explicit Decoder(QByteArrayView bytes)
        : m_header(bytes.first(headerSize)),
          m_rest(bytes.sliced(std::min(headerSize + byteAt(0), bytes.size()))),
          m_kind(static_cast<Kind>(byteAt(2) & 7)), m_hasRuns((byteAt(2) & 8) != 0), m_bits(byteAt(16)),
          m_attributes(attributesOfTga(bytes))
    {
        for (int entry = 0; byteAt(1) != 0 && entry < wordAt(m_header, 5) && m_good; ++entry)
            m_palette.append(colorOf(take(byteAt(7)), byteAt(7)));
    }

    QImage decode(QSize size)
    {
        constexpr qint64 longestRun = 128;
        const bool couldHoldIt = qint64{size.width()} * size.height() <= m_rest.size() * longestRun;
        if (m_kind < Kind::Palette || m_kind > Kind::Grey || !couldHoldIt)
            return {};
        QImage image = allocated({size, pixelFormat});
        QRgb anyBits = 0;
        for (int y = 0; y < size.height() && m_good; ++y) {
            QRgb* row = rowOf(image, y);
            for (int x = 0; x < size.width(); ++x)
                anyBits |= row[x] = nextPixel();
        }
        if (!m_good)
            return {};
        if (!hasAlpha(anyBits))
            makeOpaque(image);
        else if (m_attributes == Attributes::Premultiplied)
            image = withStraightAlpha(std::move(image));
        return std::move(image).mirrored((byteAt(17) & 16) != 0, (byteAt(17) & 32) == 0);
    }

private:
    /// Programs get the header's count of alpha bits wrong both ways, so the pixels have a say too.
    [[nodiscard]] bool hasAlpha(QRgb anyBits) const
    {
        if (m_attributes)
            return *m_attributes >= Attributes::Straight;
        const bool isDeclared = (byteAt(17) & 15) != 0;
        const int colorBits = m_kind == Kind::Palette ? byteAt(7) : m_bits;
        if (m_kind == Kind::Grey || colorBits > 16)
            return isDeclared || qAlpha(anyBits) != 0;
        const bool hidesAllColor = qAlpha(anyBits) == 0 && anyBits != 0;
        return colorBits == 16 && isDeclared && !hidesAllColor;
    }

    [[nodiscard]] int byteAt(qsizetype offset) const { return static_cast<uchar>(m_header[offset]); }

    quint32 take(int bits)
    {
        const qsizetype count = (bits + 7) / 8;
        m_good = m_good && count >= 1 && count <= 4 && count <= m_rest.size();
        if (!m_good)
            return 0;
        quint32 value = 0;
        for (qsizetype i = count - 1; i >= 0; --i)
            value = value << 8U | static_cast<uchar>(m_rest[i]);
        m_rest = m_rest.sliced(count);
        return value;
    }

    QRgb readPixel()
    {
        const quint32 value = take(m_bits);
        const auto grey = static_cast<int>(value & 255U);
        if (m_kind == Kind::Grey)
            return qRgba(grey, grey, grey, m_bits > 8 ? static_cast<int>(value >> 8U) : 255);
        return m_kind == Kind::Palette ? m_palette.value(qint64{value} - wordAt(m_header, 3))
                                       : colorOf(value, m_bits);
    }

    QRgb nextPixel()
    {
        if (!m_hasRuns)
            return readPixel();
        if (m_leftInPacket == 0) {
            const quint32 packet = take(8);
            m_leftInPacket = (packet & 127U) + 1;
            m_repeated = packet >= 128 ? std::optional(readPixel()) : std::nullopt;
        }
        --m_leftInPacket;
        return m_repeated ? *m_repeated : readPixel();
    }

    QByteArrayView m_header;
    QByteArrayView m_rest;
    Kind m_kind;
    bool m_hasRuns;
    int m_bits;
    std::optional<Attributes> m_attributes;
    bool m_good = true;
    QList<QRgb> m_palette;
    quint32 m_leftInPacket = 0;
    std::optional<QRgb> m_repeated;
};

} // namespace

bool looksLikeTga(QByteArrayView bytes)
{
    if (sizeOfTga(bytes).isEmpty())
        return false;
    const auto kind = static_cast<Kind>(bytes[2] & ~8);
    const char bits = bytes[16];
    return kind >= Kind::Palette && kind <= Kind::Grey && bytes[1] == (kind == Kind::Palette ? 1 : 0) &&
           (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

QSize sizeOfTga(QByteArrayView bytes)
{
    return bytes.size() >= headerSize ? QSize(wordAt(bytes, 12), wordAt(bytes, 14)) : QSize();
}

QImage decodeTga(QByteArrayView bytes)
{
    const QSize size = sizeOfTga(bytes);
    return size.isEmpty() ? QImage() : Decoder(bytes).decode(size);
}

} // namespace cel
