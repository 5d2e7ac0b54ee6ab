// The second half of DEFLATE (RFC 1951): turning literals and matches into blocks of Huffman codes.
#pragma once

#include <QByteArray>

#include <array>
#include <bit>
#include <vector>

namespace cel::deflate {

inline constexpr int longestMatch = 258;
inline constexpr int farthestMatch = 32768;
inline constexpr int letterCount = 286; ///< Literals, the end of a block, and lengths.
inline constexpr int distanceCount = 30;

/// A length or a distance as a symbol and the bits that follow it.
struct Coded {
    int symbol;
    int extraBits;
    unsigned extra;
};

constexpr Coded codedLength(int length)
{
    if (length == longestMatch)
        return {letterCount - 1, 0, 0};
    const auto rest = static_cast<unsigned>(length - 3);
    const int extraBits = static_cast<int>(std::bit_width(rest | 4U)) - 3;
    return {257 + 4 * extraBits + static_cast<int>(rest >> extraBits), extraBits,
            rest & ((1U << extraBits) - 1)};
}

constexpr Coded codedDistance(int distance)
{
    const auto rest = static_cast<unsigned>(distance - 1);
    const int extraBits = static_cast<int>(std::bit_width(rest | 2U)) - 2;
    return {2 * extraBits + static_cast<int>(rest >> extraBits), extraBits, rest & ((1U << extraBits) - 1)};
}

/// How often each symbol is used.
struct Tally {
    std::array<quint32, letterCount> letters{};
    std::array<quint32, distanceCount> distances{};
};

/// What symbols are likely to take, in eighths of a bit, with their extra bits.
struct Prices {
    std::array<quint8, 256> literals{};
    std::array<quint8, longestMatch + 1> lengths{};
    std::array<quint8, distanceCount> distances{};

    static Prices of(const Tally& tally);
};

/// Codes some bytes, which it is told of in their order. They must outlive it.
class Stream {
public:
    explicit Stream(const uchar* bytes) : m_blockStart(bytes), m_next(bytes) {}

    void addLiterals(int count)
    {
        for (const uchar* end = m_next + count; m_next != end; ++m_next)
            ++m_tally.letters[*m_next];
        m_literals += count;
    }
    /// Of 3 bytes or more.
    void addMatch(int length, int distance);

    [[nodiscard]] const Tally& tally() const { return m_tally; }
    /// About how many symbols the open block has.
    [[nodiscard]] qsizetype blockSize() const
    {
        return m_blockLiterals + m_literals + 2 * std::ssize(m_sequences);
    }
    void endBlock(bool isLast = false);
    /// Ends on a whole byte. Unless it is the last, another stream's bytes are to follow.
    QByteArray finish(bool isLast);

private:
    /// Literals, and then a match.
    struct Sequence {
        quint32 literals;
        quint16 length;
        quint16 distance;
    };

    const uchar* m_blockStart;
    const uchar* m_next;
    std::vector<Sequence> m_sequences;
    quint32 m_literals = 0; ///< Since the last match.
    qsizetype m_blockLiterals = 0;
    Tally m_tally;
    QByteArray m_output;
    quint8 m_spareBits = 0; ///< The start of the output's next byte.
    int m_spareCount = 0;
};

} // namespace cel::deflate
