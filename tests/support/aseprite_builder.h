// Spells out small .aseprite files.
#pragma once

#include "support/source_reading.h"

namespace cel::test::ase {

inline QByteArray zeros(int count)
{
    QByteArray bytes(count, 0);
    return bytes;
}

inline QByteArray text(const QByteArray& utf8)
{
    return little(2, {utf8.size()}) + utf8;
}

inline QByteArray chunk(int type, const QByteArray& body)
{
    return little(4, {body.size() + 6}) + little(2, {type}) + body;
}

inline QByteArray rgba(const Pixels& pixels)
{
    QByteArray bytes;
    for (const QRgb pixel : pixels)
        bytes += little(1, {qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)});
    return bytes;
}

struct LayerOptions {
    int flags = 1;
    int kind = 0;
    int level = 0;
    int mode = 0;
    int opacity = 255;
};

inline QByteArray layer(const QByteArray& name, const LayerOptions& is = {})
{
    return chunk(0x2004, little(2, {is.flags, is.kind, is.level, 0, 0, is.mode}) + little(4, {is.opacity}) +
                             text(name) + zeros(is.kind == 2 ? 4 : 0));
}

inline QByteArray celOfKind(int kind, int layer, const QByteArray& body, int x = 0, int zIndex = 0)
{
    return chunk(0x2005,
                 little(2, {layer, x, 0}) + little(1, {255}) + little(2, {kind, zIndex}) + zeros(5) + body);
}

/// One row high.
inline QByteArray row(int layer, const Pixels& pixels, int x = 0, int zIndex = 0)
{
    return celOfKind(2, layer, little(2, {std::ssize(pixels), 1}) + zlibOf(rgba(pixels)), x, zIndex);
}

inline QByteArray palette(const Pixels& colors)
{
    QByteArray body = little(4, {std::ssize(colors), 0, std::ssize(colors) - 1, 0, 0});
    for (const QRgb color : colors)
        body += zeros(2) + rgba({color});
    return chunk(0x2019, body);
}

inline QByteArray tag(const QByteArray& name, int from, int to, int direction = 0, int repeat = 0)
{
    return little(2, {from, to}) + little(1, {direction}) + little(2, {repeat}) + zeros(10) + text(name);
}

inline QByteArray tags(const QByteArrayList& list)
{
    return chunk(0x2018, little(2, {list.size()}) + zeros(8) + list.join());
}

struct FileOptions {
    QSize size{2, 1};
    int bits = 32;
    int flags = 1;
    int clearIndex = 0;
};

/// Each frame is a list of chunks. They last 10 ms, 20 ms, and so on.
inline QByteArray file(const QList<QByteArrayList>& frames, const FileOptions& is = {})
{
    QByteArray bytes = little(2, {0xA5E0, frames.size(), is.size.width(), is.size.height(), is.bits}) +
                       little(4, {is.flags}) + zeros(10) + little(1, {is.clearIndex}) + zeros(99);
    int ms = 0;
    for (const QByteArrayList& chunks : frames) {
        ms += 10;
        bytes += little(4, {chunks.join().size() + 16}) + little(2, {0xF1FA, chunks.size(), ms, 0, 0, 0}) +
                 chunks.join();
    }
    return little(4, {bytes.size() + 4}) + bytes;
}

} // namespace cel::test::ase
