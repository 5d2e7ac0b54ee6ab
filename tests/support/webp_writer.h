// Qt writes WebP only through a plug-in, which nothing else needs.
#pragma once

#include <QImage>

#include <webp/encode.h>

namespace cel::test {

inline QByteArray losslessWebp(const QImage& image)
{
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    uint8_t* encoded = nullptr;
    const size_t size = WebPEncodeLosslessRGBA(rgba.constBits(), rgba.width(), rgba.height(),
                                               static_cast<int>(rgba.bytesPerLine()), &encoded);
    QByteArray bytes(reinterpret_cast<const char*>(encoded), static_cast<qsizetype>(size));
    WebPFree(encoded);
    return bytes;
}

} // namespace cel::test
