#include "image/codecs/deflate_stream.h"

#include <QtEndian>

#include <algorithm>
#include <numeric>
#include <span>

namespace cel::deflate {
namespace {

constexpr int endOfBlock = 256;
constexpr int longestCode = 15;

/// Writes eight bytes at a time, so its buffer needs that many to spare.
class BitWriter {
public:
    BitWriter(char* out, quint64 bits, int count) : m_out(out), m_bits(bits), m_count(count) {}

    /// Up to 56 bits may be added between two calls of flush().
    void add(quint64 bits, int count)
    {
        m_bits |= bits << m_count;
        m_count += count;
    }
    void flush()
    {
        qToLittleEndian(m_bits, m_out);
        m_out += m_count >> 3;
        m_bits >>= m_count & ~7;
        m_count &= 7;
    }
    void write(quint64 bits, int count)
    {
        add(bits, count);
        flush();
    }

    [[nodiscard]] const char* end() const { return m_out; }
    [[nodiscard]] quint8 spareBits() const { return static_cast<quint8>(m_bits); }
    [[nodiscard]] int spareCount() const { return m_count; }

private:
    char* m_out;
    quint64 m_bits;
    int m_count;
};

/// The depth of each leaf in a Huffman tree. The weights are in rising order, and are two or more.
std::vector<int> depthsOf(std::vector<quint32> weights)
{
    const std::size_t leaves = weights.size();
    std::vector<std::size_t> parents(2 * leaves - 1);
    std::size_t leaf = 0;
    std::size_t branch = leaves;
    const auto takeLightest = [&] {
        const bool isLeaf = leaf < leaves && (branch == weights.size() || weights[leaf] <= weights[branch]);
        const std::size_t node = isLeaf ? leaf++ : branch++;
        parents[node] = weights.size();
        return weights[node];
    };
    while (weights.size() < parents.size()) {
        const quint32 first = takeLightest();
        weights.push_back(first + takeLightest());
    }
    std::vector<int> depths(parents.size());
    for (std::size_t node = parents.size() - 1; node-- > 0;)
        depths[node] = depths[parents[node]] + 1;
    depths.resize(leaves);
    return depths;
}

class HuffmanCode {
public:
    HuffmanCode(std::span<const quint32> counts, int longest)
    {
        chooseLengths(counts, longest);
        unsigned next = 0;
        for (int length = 1; length <= longest; ++length, next *= 2) {
            for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
                if (m_lengths[symbol] == length)
                    m_codes[symbol] = reversed(next++, length);
            }
        }
    }

    void add(BitWriter& out, int symbol) const { out.add(m_codes[symbol], m_lengths[symbol]); }
    void add(BitWriter& out, Coded coded) const
    {
        add(out, coded.symbol);
        out.add(coded.extra, coded.extraBits);
    }

    /// Without those at the end that are 0, down to `fewest`.
    [[nodiscard]] std::vector<quint8> lengths(std::size_t fewest) const
    {
        std::vector<quint8> lengths(m_lengths.begin(), m_lengths.end());
        while (lengths.size() > fewest && lengths.back() == 0)
            lengths.pop_back();
        return lengths;
    }

private:
    static quint16 reversed(unsigned code, int length)
    {
        unsigned result = 0;
        for (; length > 0; --length, code /= 2)
            result = 2 * result + code % 2;
        return static_cast<quint16>(result);
    }

    void chooseLengths(std::span<const quint32> counts, int longest)
    {
        std::vector<std::pair<quint32, std::size_t>> used;
        for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
            // Some decoders refuse a code with fewer than two symbols.
            if (counts[symbol] > 0 || used.size() + counts.size() - symbol <= 2)
                used.emplace_back(counts[symbol], symbol);
        }
        std::sort(used.begin(), used.end());
        std::vector<quint32> weights(used.size());
        std::vector<int> depths;
        // Taking rare symbols for less rare than they are shortens their codes.
        for (quint32 least = 1; depths.empty() || *std::max_element(depths.begin(), depths.end()) > longest;
             least *= 2) {
            std::transform(used.begin(), used.end(), weights.begin(),
                           [least](auto it) { return std::max(it.first, least); });
            depths = depthsOf(weights);
        }
        for (std::size_t i = 0; i < used.size(); ++i)
            m_lengths[used[i].second] = static_cast<quint8>(depths[i]);
    }

    std::array<quint16, letterCount> m_codes{};
    std::array<quint8, letterCount> m_lengths{};
};

/// Symbol 16 repeats the last length, and 17 and 18 stand for a few zeros and for many.
std::vector<Coded> withRuns(const std::vector<quint8>& lengths)
{
    std::vector<Coded> coded;
    for (std::size_t at = 0; at < lengths.size();) {
        const int length = lengths[at];
        const unsigned longestRun = length == 0 ? 138 : 6;
        unsigned run = 1;
        while (run < longestRun && at + run < lengths.size() && lengths[at + run] == length)
            ++run;
        if (run >= 3 && length == 0) {
            coded.push_back(run >= 11 ? Coded{18, 7, run - 11} : Coded{17, 3, run - 3});
        } else if (run >= 3 && at > 0 && lengths[at - 1] == length) {
            coded.push_back({16, 2, run - 3});
        } else {
            coded.push_back({length, 0, 0});
            run = 1;
        }
        at += run;
    }
    return coded;
}

void writeHeader(BitWriter& out, const HuffmanCode& letters, const HuffmanCode& distances, bool isLast)
{
    constexpr std::array<std::size_t, 19> order{16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                11, 4,  12, 3, 13, 2, 14, 1, 15};
    constexpr unsigned hasOwnCodes = 2;
    std::vector<quint8> lengths = letters.lengths(endOfBlock + 1);
    const std::vector<quint8> distanceLengths = distances.lengths(1);
    out.add(isLast ? 1 : 0, 1);
    out.add(hasOwnCodes, 2);
    out.add(lengths.size() - (endOfBlock + 1), 5);
    out.add(distanceLengths.size() - 1, 5);
    out.write(order.size() - 4, 4);

    lengths.insert(lengths.end(), distanceLengths.begin(), distanceLengths.end());
    const std::vector<Coded> coded = withRuns(lengths);
    std::array<quint32, order.size()> counts{};
    for (const Coded& each : coded)
        ++counts[each.symbol];
    const HuffmanCode code(counts, 7);
    const std::vector<quint8> ownLengths = code.lengths(order.size());
    for (const std::size_t symbol : order)
        out.write(ownLengths[symbol], 3);
    for (const Coded& each : coded) {
        code.add(out, each);
        out.flush();
    }
}

void writeLiterals(BitWriter& out, const HuffmanCode& code, const uchar* bytes, quint32 count)
{
    for (; count >= 3; count -= 3, bytes += 3) {
        code.add(out, bytes[0]);
        code.add(out, bytes[1]);
        code.add(out, bytes[2]);
        out.flush();
    }
    for (; count > 0; --count)
        code.add(out, *bytes++);
    out.flush();
}

/// Eight times the logarithm, in whole numbers so that every machine agrees.
int eighthsOf(quint64 value)
{
    const int whole = static_cast<int>(std::bit_width(value)) - 1;
    return 8 * whole + static_cast<int>((value << 3U >> whole) & 7U);
}

template <std::size_t Count>
std::array<int, Count> pricesOf(const std::array<quint32, Count>& counts)
{
    const int all = eighthsOf(std::accumulate(counts.begin(), counts.end(), quint64{Count}));
    std::array<int, Count> prices{};
    for (std::size_t symbol = 0; symbol < Count; ++symbol)
        prices[symbol] = std::clamp(all - eighthsOf(counts[symbol] + 1), 8, 8 * 12);
    return prices;
}

} // namespace

Prices Prices::of(const Tally& tally)
{
    const auto letters = pricesOf(tally.letters);
    const auto distances = pricesOf(tally.distances);
    Prices prices;
    std::copy_n(letters.begin(), prices.literals.size(), prices.literals.begin());
    for (int length = 3; length <= longestMatch; ++length) {
        const Coded coded = codedLength(length);
        prices.lengths[length] = static_cast<quint8>(letters[coded.symbol] + 8 * coded.extraBits);
    }
    for (int symbol = 0; symbol < distanceCount; ++symbol)
        prices.distances[symbol] = static_cast<quint8>(distances[symbol] + 8 * std::max(symbol / 2 - 1, 0));
    return prices;
}

void Stream::addMatch(int length, int distance)
{
    m_next += length;
    m_blockLiterals += m_literals;
    while (length > 0) {
        const int part = length <= longestMatch ? length : std::min(longestMatch, length - 3);
        ++m_tally.letters[codedLength(part).symbol];
        ++m_tally.distances[codedDistance(distance).symbol];
        m_sequences.push_back(
            {std::exchange(m_literals, 0), static_cast<quint16>(part), static_cast<quint16>(distance)});
        length -= part;
    }
}

void Stream::endBlock(bool isLast)
{
    ++m_tally.letters[endOfBlock];
    const HuffmanCode letters(m_tally.letters, longestCode);
    const HuffmanCode distances(m_tally.distances, longestCode);
    constexpr qsizetype largestHeader = 1024;
    const qsizetype written = m_output.size();
    m_output.resize(written + largestHeader + 3 * blockSize());

    BitWriter header(m_output.data() + written, m_spareBits, m_spareCount);
    writeHeader(header, letters, distances, isLast);
    // A copy whose address is never taken can stay in registers.
    BitWriter out = header;
    m_sequences.push_back({m_literals, 0, 0});
    const uchar* bytes = m_blockStart;
    for (const Sequence sequence : m_sequences) {
        writeLiterals(out, letters, bytes, sequence.literals);
        bytes += sequence.literals + sequence.length;
        if (sequence.length > 0) {
            letters.add(out, codedLength(sequence.length));
            distances.add(out, codedDistance(sequence.distance));
        } else {
            letters.add(out, endOfBlock);
        }
        out.flush();
    }

    m_output.resize(out.end() - m_output.constData());
    m_spareBits = out.spareBits();
    m_spareCount = out.spareCount();
    m_blockStart = m_next;
    m_sequences.clear();
    m_literals = 0;
    m_blockLiterals = 0;
    m_tally = {};
}

QByteArray Stream::finish(bool isLast)
{
    endBlock(isLast);
    // An empty stored block reaches the end of a byte: three bits of 0, and then its length both ways.
    const int bits = m_spareCount + (isLast ? 0 : 3);
    if (bits > 0)
        m_output.append(static_cast<char>(m_spareBits)).append(bits > 8 ? 1 : 0, '\0');
    if (!isLast)
        m_output.append("\0\0\xff\xff", 4);
    m_output.squeeze();
    return std::move(m_output);
}

} // namespace cel::deflate
