#include "image/codecs/gif_blocks.h"

namespace cel {

QByteArray gifWithoutStrayBytes(const QByteArray& bytes)
{
    const auto byteAt = [&](qsizetype at) { return at < bytes.size() ? static_cast<uchar>(bytes[at]) : 0; };
    const auto colorTableSize = [&](qsizetype flagsAt) {
        return (byteAt(flagsAt) & 0x80) != 0 ? 6 << (byteAt(flagsAt) & 7) : 0;
    };
    constexpr qsizetype headerSize = 13;
    constexpr qsizetype imageHeaderSize = 10;
    qsizetype at = headerSize + colorTableSize(10);
    QByteArray clean = bytes.left(at);
    while (at < bytes.size() && bytes[at] != ';') {
        const qsizetype start = at++;
        if (bytes[start] != ',' && bytes[start] != '!')
            continue;
        // Then comes an extension's label or an image's size of code, and data in runs until one of no
        // length.
        at = bytes[start] == '!' ? at + 1 : start + imageHeaderSize + colorTableSize(start + 9) + 1;
        while (byteAt(at) != 0)
            at += 1 + byteAt(at);
        clean += bytes.mid(start, ++at - start);
    }
    return clean + bytes.mid(at, 1);
}

} // namespace cel
