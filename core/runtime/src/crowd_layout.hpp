// How a crowd keeps an instance, so that time can pass without touching it.
//
// Its record is an ordinary instance, but for a clock that is measured from what does not move:
//   time        less the crowd's own;
//   position    as it will be when the instance is due, less the end of its step;
//   quietUntil  less the time at which it is due, or `mustSettle`;
//   step        is kept in the instance's `shown` word, above the flags below.
// Setting a parameter changes only its slot and the instance's `changed` bit. A hop into the next step at the
// normal speed changes only `due` and `shown`.
#pragma once

#include "celwright/crowd.hpp"
#include "instance.hpp"

namespace celwright::detail {

inline constexpr std::uint32_t shownFlipped = 1;
inline constexpr std::uint32_t hopsAtNormalSpeed = 2; // It is due because its step ends, which no rule heeds.
inline constexpr std::uint32_t hopsAtOtherSpeed = 4;
inline constexpr std::uint32_t ruleReadsAtEnd = 8;
inline constexpr std::uint32_t shownFlagBits = 4; // A .celb has no room for 2^28 steps.
inline constexpr std::uint32_t shownFlags = (1U << shownFlagBits) - 1;

inline constexpr std::int64_t mustSettle = -1;

/// Instances whose due times are compared at once. The list of those times is padded to whole blocks.
inline constexpr std::size_t crowdBlock = 64;

/// Asks for memory that will soon be used.
inline void prefetch([[maybe_unused]] const std::byte* bytes)
{
#if defined(__GNUC__)
    __builtin_prefetch(bytes);
#endif
}

} // namespace celwright::detail
