#include "export/writers/palette.h"

#include <algorithm>
#include <array>
#include <span>

namespace cel {
namespace {

struct Swatch {
    QRgb color;
    double pixels;

    [[nodiscard]] int channel(int index) const { return static_cast<int>(color >> (8 * index)) & 0xFF; }
};

/// Colours that will share one entry.
struct Cluster {
    std::span<Swatch> swatches;
    std::array<double, 3> mean{};
    int widestChannel = 0;
    double error = 0; ///< The sum of squares along that channel.

    explicit Cluster(std::span<Swatch> members) : swatches(members)
    {
        for (int channel = 0; channel < 3; ++channel) {
            double pixels = 0;
            double sum = 0;
            for (const Swatch& swatch : swatches) {
                pixels += swatch.pixels;
                sum += swatch.pixels * swatch.channel(channel);
            }
            mean.at(channel) = sum / pixels;
            double squares = 0;
            for (const Swatch& swatch : swatches) {
                const double distance = swatch.channel(channel) - mean.at(channel);
                squares += swatch.pixels * distance * distance;
            }
            if (squares > error) {
                error = squares;
                widestChannel = channel;
            }
        }
    }

    /// Keeps the darker side of the mean, and returns the other. It has more than one colour.
    Cluster split()
    {
        const auto isDarker = [&](const Swatch& it) {
            return it.channel(widestChannel) < mean.at(widestChannel);
        };
        const auto darker = static_cast<std::size_t>(
            std::stable_partition(swatches.begin(), swatches.end(), isDarker) - swatches.begin());
        const Cluster lighter(swatches.subspan(darker));
        *this = Cluster(swatches.first(darker));
        return lighter;
    }
};

} // namespace

Palette paletteOf(const ColorCounts& counts, qsizetype most)
{
    std::vector<Swatch> swatches;
    for (const auto& [color, pixels] : counts.asKeyValueRange())
        swatches.push_back({color, static_cast<double>(pixels)});
    std::ranges::sort(swatches, {}, &Swatch::color);

    std::vector<Cluster> clusters;
    if (!swatches.empty())
        clusters.emplace_back(swatches);
    while (std::ssize(clusters) < std::min(most, counts.size()))
        clusters.push_back(std::ranges::max_element(clusters, {}, &Cluster::error)->split());

    Palette palette;
    for (const Cluster& cluster : clusters) {
        for (const Swatch& swatch : cluster.swatches)
            palette.indexOf.insert(swatch.color, static_cast<int>(palette.colors.size()));
        palette.colors.append(
            qRgb(qRound(cluster.mean[2]), qRound(cluster.mean[1]), qRound(cluster.mean[0])));
    }
    return palette;
}

} // namespace cel
