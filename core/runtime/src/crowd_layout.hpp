// How a crowd stores an instance, so that an update need not touch it until it is due.
//
// The record is an ordinary instance, except that its clock holds values which stay constant as time passes:
//   time        the instance's time minus the crowd's;
//   position    how far past the end of its step the instance will be when it is due;
//   quietUntil  how long the instance stays quiet after it is due, or, if it is not quiet now, `mustSettle`
//               less the time left frozen;
//   step        ignored: the step is in the instance's `shown` word, above the flags below.
// While it is quiet, the time that its trail spent is ignored too: that is the crowd's last step.
// Setting a parameter changes only its slot and the instance's `changed` bit. A hop into the next step at the
// normal speed changes only `due` and `shown`.
#pragma once

#include "celwright/crowd.hpp"
#include "instance.hpp"

namespace celwright::detail {

inline constexpr std::uint32_t shownFlipped = 1;
// The instance is next due at the end of its step, and no rule reads `key` or `time`, so it can hop.
inline constexpr std::uint32_t hopsAtNormalSpeed = 2;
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
