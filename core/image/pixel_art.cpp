#include "image/pixel_art.h"

#include "image/frame_image.h"

#include <QSet>

#include <bitset>

namespace cel {

bool looksLikePixelArt(const QImage& pixels)
{
    // A shadow or a glow takes a few levels of alpha; antialiasing takes 16 or more.
    constexpr std::size_t mostAlphas = 8;
    constexpr int mostRowsRead = 128;
    // A large picture with a full palette is a painting that was saved as a GIF.
    const qsizetype mostColors = areaOf(pixels.size()) > qint64{256} * 256 ? 128 : 256;

    std::bitset<256> alphas;
    QSet<QRgb> colors;
    for (int y = 0; y < pixels.height(); y += 1 + pixels.height() / mostRowsRead) {
        const QRgb* row = rowOf(pixels, y);
        for (int x = 0; x < pixels.width(); ++x) {
            if (row[x] == 0 || (x > 0 && row[x] == row[x - 1]))
                continue;
            alphas.set(qAlpha(row[x]));
            colors.insert(row[x]);
        }
        if (alphas.count() > mostAlphas || colors.size() > mostColors)
            return false;
    }
    return true;
}

} // namespace cel
