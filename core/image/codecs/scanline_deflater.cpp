#include "image/codecs/scanline_deflater.h"

#include <QtEndian>

#include <algorithm>
#include <limits>

namespace cel::deflate {
namespace {

// In pixels.
constexpr int longestStep = 0xffff;
constexpr int runToLeap = 4;
constexpr int matchToKeep = 8;

constexpr qsizetype symbolsInBlock = 80000;

quint32 pixelAt(const uchar* bytes)
{
    return qFromLittleEndian<quint32>(bytes);
}

quint64 pairAt(const uchar* bytes)
{
    return qFromLittleEndian<quint64>(bytes);
}

/// How many pixels, up to `most`, are the same `distance` bytes earlier.
inline int matchLength(const uchar* bytes, int distance, int most)
{
    int length = 0;
    for (; length < most; length += 2, bytes += 8) {
        if (const quint64 difference = pairAt(bytes) ^ pairAt(bytes - distance); difference != 0)
            return length + (static_cast<quint32>(difference) == 0 ? 1 : 0);
    }
    return most;
}

/// Where each of some keys was last seen.
class RecentPositions {
public:
    /// How many bytes ago, which is too far if never. Keys may collide.
    int note(quint64 key, int position)
    {
        int& last = m_positions[key * 0x9E3779B97F4A7C15U >> (64 - bits)];
        return position - std::exchange(last, position);
    }

private:
    static constexpr int bits = 13;
    std::vector<int> m_positions = std::vector<int>(1U << bits, -farthestMatch - 1);
};

/// Finds the cheapest path along each row, where a step is a pixel of literals or a match.
class Parser {
public:
    Parser(const Scanlines& lines, const Prices& prices)
        : m_lines(lines), m_prices(prices), m_stream(lines.bytes), m_paths(lines.width + 1)
    {
    }

    Deflated run(bool isLast)
    {
        for (int y = 0; y < m_lines.height; ++y) {
            if (m_stream.blockSize() >= symbolsInBlock)
                startBlock();
            findPaths(y * m_lines.stride() + 1);
            takeCheapestPath();
        }
        const Prices learned = Prices::of(m_stream.tally());
        return {m_stream.finish(isLast), learned};
    }

private:
    /// The price so far, and the length and distance of the last step, in one number so that the least wins.
    using Path = quint64;
    static constexpr Path noPath = std::numeric_limits<Path>::max();

    struct Match {
        int end = 0;
        int distance = 0;
    };

    void startBlock()
    {
        m_prices = Prices::of(m_stream.tally());
        m_stream.endBlock();
    }

    void offer(int from, int length, int distance, int price)
    {
        const Path path =
            ((m_paths[from] >> 32U) + price) << 32U | static_cast<Path>(length) << 16U | distance;
        m_paths[from + length] = std::min(m_paths[from + length], path);
    }

    void offerMatch(int from, int length, int distance)
    {
        const int distancePrice = m_prices.distances[codedDistance(distance).symbol];
        int bytes = 4 * length;
        int price = distancePrice;
        if (bytes > longestMatch) {
            price += bytes / longestMatch * (m_prices.lengths[longestMatch] + distancePrice);
            bytes = std::max(bytes % longestMatch, 3);
        }
        offer(from, length, distance, price + m_prices.lengths[bytes]);
    }

    /// `start` is where the row's pixels are among the bytes.
    void findPaths(int start)
    {
        std::fill(m_paths.begin(), m_paths.end(), noPath);
        m_paths[0] = 0;
        m_longest = {};
        m_leaptFrom = -1;
        for (int x = 0; x < m_lines.width;) {
            const int position = start + 4 * x;
            const uchar* here = m_lines.bytes + position;
            const quint32 pixel = pixelAt(here);
            const int most = std::min(m_lines.width - x, longestStep);
            const auto& literals = m_prices.literals;
            offer(x, 1, 0, literals[here[0]] + literals[here[1]] + literals[here[2]] + literals[here[3]]);

            const int runDistance = pixel == here[-1] * 0x01010101U ? 1 : 4;
            const bool isRun = runDistance == 1 || (x > 0 && pixel == pixelAt(here - 4));
            const int run = isRun ? matchLength(here, runDistance, most) : 0;
            if (isRun)
                offerMatch(x, run, runDistance);
            if (run >= runToLeap) {
                leap(x, run, runDistance);
                x += run;
                continue;
            }
            if (!isRun)
                offerFarMatches(x, position, most);
            m_leaptFrom = -1;
            ++x;
        }
    }

    /// Only a match that ends inside a run gives a reason to stop there.
    void leap(int x, int run, int distance)
    {
        for (int inside = x + 2; inside <= std::min(m_longest.end, x + run - 1); ++inside) {
            if (m_paths[inside] != noPath)
                offerMatch(inside, x + run - inside, distance);
        }
        m_leaptFrom = x;
    }

    void offerFarMatches(int x, int position, int most)
    {
        const uchar* here = m_lines.bytes + position;
        const std::array distances{
            m_pixels.note(pixelAt(here), position), m_pairs.note(pairAt(here), position),
            m_fours.note(pairAt(here) + 31 * pairAt(here + 8), position), m_lines.stride()};
        if (m_longest.end - x >= matchToKeep) {
            offerMatch(x, m_longest.end - x, m_longest.distance);
            return;
        }
        int tried = 0;
        for (const int distance : distances) {
            if (distance > std::min(position, farthestMatch) || distance == tried ||
                pixelAt(here) != pixelAt(here - distance))
                continue;
            tried = distance;
            const int length = matchLength(here, distance, most);
            offerMatch(x, length, distance);
            // Stopping short may reach a better match, or a run.
            for (int part = 1; part < std::min(length, matchToKeep); ++part)
                offerMatch(x, part, distance);
            if (x + length > m_longest.end)
                m_longest = {x + length, distance};
            // It may cover the run before it too.
            const int back = x - m_leaptFrom;
            if (m_leaptFrom >= 0 && distance <= position - 4 * back && back + length <= longestStep &&
                matchLength(here - 4 * back, distance, back) == back)
                offerMatch(m_leaptFrom, back + length, distance);
        }
    }

    void takeCheapestPath()
    {
        const auto lengthOf = [](Path path) { return static_cast<int>(path >> 16U & 0xffffU); };
        m_steps.clear();
        for (int x = m_lines.width; x > 0; x -= lengthOf(m_paths[x]))
            m_steps.push_back(static_cast<quint32>(m_paths[x]));
        m_stream.addLiterals(1);
        for (; !m_steps.empty(); m_steps.pop_back()) {
            const quint32 step = m_steps.back();
            if (const int distance = static_cast<quint16>(step); distance != 0)
                m_stream.addMatch(4 * lengthOf(step), distance);
            else
                m_stream.addLiterals(4);
        }
    }

    Scanlines m_lines;
    Prices m_prices;
    Stream m_stream;
    RecentPositions m_pixels;
    RecentPositions m_pairs;
    RecentPositions m_fours;
    std::vector<Path> m_paths; ///< To the left edge of each pixel of the row, and to its end.
    std::vector<quint32> m_steps;
    Match m_longest;      ///< The far match in this row that reaches farthest.
    int m_leaptFrom = -1; ///< The start of the run that ends here, if one does.
};

} // namespace

Prices guessPrices(const Scanlines& lines)
{
    Tally tally;
    quint32 changes = 0;
    for (int y = 0; y < lines.height; ++y) {
        const uchar* pixel = lines.bytes + y * lines.stride() + 1;
        for (int x = 1; x < lines.width; ++x, pixel += 4) {
            if (pixelAt(pixel) == pixelAt(pixel + 4))
                continue;
            for (int channel = 0; channel < 4; ++channel)
                ++tally.letters[pixel[channel]];
            ++changes;
        }
    }
    std::fill(tally.letters.begin() + 257, tally.letters.end(), changes / 32);
    return Prices::of(tally);
}

Deflated deflateScanlines(const Scanlines& lines, const Prices& prices, bool isLast)
{
    return Parser(lines, prices).run(isLast);
}

} // namespace cel::deflate
