// Lists of the instances of a share that need work. A loop over a list has one end to mispredict, where a
// loop over each block's bits would have one in every block.
#pragma once

#include "crowd_layout.hpp"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

namespace celwright::detail {

/// A bit for each of a block of instances that is due by `now`.
inline std::uint64_t dueMask(const std::uint32_t* due, std::uint32_t now)
{
    std::uint64_t later = 0;
#if defined(__SSE2__) || defined(_M_X64)
    const auto sixteenFrom = [&](std::size_t first) {
        const auto late = [&](std::size_t i) {
            return _mm_sub_epi32(_mm_set1_epi32(static_cast<std::int32_t>(now)),
                                 _mm_loadu_si128(reinterpret_cast<const __m128i*>(due + first + i)));
        };
        const __m128i signs =
            _mm_packs_epi16(_mm_packs_epi32(late(0), late(4)), _mm_packs_epi32(late(8), late(12)));
        return static_cast<std::uint64_t>(_mm_movemask_epi8(signs)) << first;
    };
    later = sixteenFrom(0) | sixteenFrom(16) | sixteenFrom(32) | sixteenFrom(48);
#else
    for (std::size_t i = 0; i < crowdBlock; ++i)
        later |= std::uint64_t{(now - due[i]) >> 31U} << i;
#endif
    return ~later;
}

/// For each value of a byte: which of its bits are set, and how many.
struct BitsOfBytes {
    alignas(16) std::array<std::array<std::uint16_t, 8>, 256> places{};
    std::array<std::uint8_t, 256> counts{};
};

inline constexpr BitsOfBytes bitsOfBytes = [] {
    BitsOfBytes table;
    for (std::size_t byte = 0; byte < table.counts.size(); ++byte) {
        for (std::uint16_t bit = 0; bit < 8; ++bit) {
            if ((byte >> bit & 1U) != 0)
                table.places[byte][table.counts[byte]++] = bit;
        }
    }
    return table;
}();

/// Room for the places of some of a share's instances within it. Listing may write a few beyond the last.
using Places = std::array<std::uint16_t, Crowd::shareSize + 8>;

/// The instances of a share that need a turn, in two sorted lists that have none in common.
struct Turns {
    static constexpr std::uint16_t end = Crowd::shareSize; ///< Follows the last of each list.

    Places due;
    Places changed;
    std::array<std::uint16_t, Crowd::shareSize> successors; ///< The state that each of `changed` leads to.
};

/// Lists those of the block at `first` whose bits are set, and returns the list's new end.
inline std::uint16_t* listMany(std::uint16_t* end, std::size_t first, std::uint64_t bits)
{
    if (bits == 0) // As for most blocks, where a crowd moves in step.
        return end;
    const auto listByte = [&](std::size_t shift) {
        const std::size_t byte = bits >> shift & 0xFFU;
#if defined(__SSE2__) || defined(_M_X64)
        const __m128i places = _mm_load_si128(reinterpret_cast<const __m128i*>(&bitsOfBytes.places[byte]));
        const __m128i start = _mm_add_epi16(_mm_set1_epi16(static_cast<std::int16_t>(first)),
                                            _mm_set1_epi16(static_cast<std::int16_t>(shift)));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(end), _mm_add_epi16(places, start));
#else
        // Four places to a word; no sum carries into the next.
        auto words =
            readAt<std::array<std::uint64_t, 2>>(std::as_bytes(std::span(bitsOfBytes.places[byte])).data());
        for (std::uint64_t& word : words)
            word += std::uint64_t{first + shift} * 0x0001'0001'0001'0001U;
        std::memcpy(end, words.data(), sizeof words);
#endif
        end += bitsOfBytes.counts[byte];
    };
    [&]<std::size_t... Byte>(std::index_sequence<Byte...>)
    {
        (listByte(8 * Byte), ...);
    }
    (std::make_index_sequence<8>());
    return end;
}

/// The same, quicker where few bits are set.
inline std::uint16_t* listFew(std::uint16_t* end, std::size_t first, std::uint64_t bits)
{
    const auto listLowest = [&] {
        *end = static_cast<std::uint16_t>(first + lowestBit(bits | std::uint64_t{1} << 63U));
        end += bits != 0 ? 1 : 0;
        bits &= bits - 1;
    };
    do {
        listLowest();
        listLowest();
        listLowest();
    } while (bits != 0);
    return end;
}

} // namespace celwright::detail
