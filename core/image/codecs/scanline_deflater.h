// The first half of DEFLATE, for rows of pixels: choosing the literals and matches.
//
// A general compressor looks for a match at every byte, and cannot end a stream so that another may follow.
// This one looks once a pixel and leaps over runs, and the bands of an image can be done side by side.
#pragma once

#include "image/codecs/deflate_stream.h"

namespace cel::deflate {

/// A PNG's filtered rows: each is a byte that names its filter, and then `width` pixels of four bytes.
struct Scanlines {
    /// How many bytes that may be read must follow the last row.
    static constexpr int slack = 16;

    const uchar* bytes = nullptr;
    int width = 0;
    int height = 0;

    [[nodiscard]] int stride() const { return 1 + 4 * width; }
};

struct Deflated {
    QByteArray bytes;
    Prices prices; ///< What it learned, which suits rows like these.
};

Prices guessPrices(const Scanlines& lines);

/// Unless it is the last, the bytes of the rows that come next are to follow it.
Deflated deflateScanlines(const Scanlines& lines, const Prices& prices, bool isLast);

} // namespace cel::deflate
