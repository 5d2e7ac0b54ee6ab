#include "image/color_map.h"

#include "base/text.h"

#include <QHash>
#include <QSet>

#include <span>

namespace cel {
namespace {

std::span<const QRgb> pixelsOfRow(const QImage& image, int y)
{
    return {rowOf(image, y), static_cast<std::size_t>(image.width())};
}

/// In reading order, each once.
QList<QRgb> swatchesOf(const QImage& image)
{
    QList<QRgb> colors;
    QSet<QRgb> seen;
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb pixel : pixelsOfRow(image, y)) {
            if (pixel != 0 && !seen.contains(opaque(pixel)))
                colors.append(*seen.insert(opaque(pixel)));
        }
    }
    return colors;
}

/// A colour becomes whichever lies over most of its pixels, so a few retouched ones do not decide.
ColorMap colorsByPlace(const QImage& before, const QImage& after)
{
    QMap<std::pair<QRgb, QRgb>, qint64> votes;
    for (int y = 0; y < before.height(); ++y) {
        const QRgb* from = rowOf(before, y);
        const QRgb* to = rowOf(after, y);
        for (int x = 0; x < before.width(); ++x) {
            if (from[x] != 0 && to[x] != 0)
                ++votes[{opaque(from[x]), opaque(to[x])}];
        }
    }
    ColorMap colors;
    QHash<QRgb, qint64> best;
    for (auto vote = votes.cbegin(); vote != votes.cend(); ++vote) {
        if (qint64& most = best[vote.key().first]; *vote > most) {
            most = *vote;
            colors.insert(vote.key().first, vote.key().second);
        }
    }
    return colors;
}

} // namespace

QImage recolored(const QImage& image, const ColorMap& colors)
{
    if (colors.isEmpty() || image.isNull())
        return image;
    QHash<QRgb, QRgb> lookup;
    for (auto pair = colors.begin(); pair != colors.end(); ++pair)
        lookup.insert(pair.key(), *pair);
    QImage result = allocated({image.size(), pixelFormat});
    QRgb last = 0;
    QRgb replacement = 0;
    for (int y = 0; y < image.height(); ++y) {
        std::ranges::transform(pixelsOfRow(image, y), rowOf(result, y), [&](QRgb pixel) {
            if (std::exchange(last, pixel) != pixel)
                replacement =
                    pixel == 0 ? 0 : (lookup.value(opaque(pixel), pixel) & RGB_MASK) | (pixel & ~RGB_MASK);
            return replacement;
        });
    }
    return result;
}

QList<QRgb> commonColorsOf(const QList<QImage>& images, qsizetype most)
{
    QHash<QRgb, qint64> counts;
    for (const QImage& image : images) {
        for (int y = 0; y < image.height(); ++y) {
            for (const QRgb pixel : pixelsOfRow(image, y)) {
                if (pixel != 0)
                    ++counts[opaque(pixel)];
            }
        }
    }
    QList<QRgb> colors = counts.keys();
    const qsizetype kept = std::min(most, colors.size());
    std::partial_sort(colors.begin(), colors.begin() + kept, colors.end(), [&](QRgb a, QRgb b) {
        return std::pair(counts.value(b), a) < std::pair(counts.value(a), b);
    });
    return colors.first(kept);
}

std::optional<ColorMap> colorsBetween(const QImage& before, const QImage& after, const Place& place,
                                      Diagnostics& diagnostics)
{
    ColorMap colors;
    if (before.size() == after.size()) {
        colors = colorsByPlace(before, after);
    } else {
        const QList<QRgb> from = swatchesOf(before);
        const QList<QRgb> to = swatchesOf(after);
        if (from.size() != to.size()) {
            diagnostics.error(place,
                              fill(Tr::tr("the two images must have the same size, or as many colours as "
                                          "each other, but the first has %1 and the second %2"),
                                   from.size(), to.size()));
            return std::nullopt;
        }
        for (qsizetype index = 0; index < from.size(); ++index)
            colors.insert(from[index], to[index]);
    }
    colors.removeIf([](ColorMap::iterator pair) { return pair.key() == *pair; });
    if (colors.isEmpty()) {
        diagnostics.error(place, Tr::tr("no colour differs between the two images"));
        return std::nullopt;
    }
    return colors;
}

} // namespace cel
