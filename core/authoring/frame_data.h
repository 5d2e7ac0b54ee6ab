// An attack's timing as fighting games give it, in whole ticks at the project's rate. A tick counts towards
// the key that shows as it begins.
#pragma once

#include "model/project.h"

#include <array>
#include <optional>

namespace cel {

/// Before the first key with a `hit` box; from there to the end of the last; and after that.
enum class AttackPhase : quint8 { StartUp, Active, Recovery };
inline constexpr std::array attackPhases{AttackPhase::StartUp, AttackPhase::Active, AttackPhase::Recovery};

struct FrameData {
    std::array<qint64, attackPhases.size()> ticks{};
    /// How many keys each phase has. All 0 for a ping-pong, whose phases share their keys.
    std::array<qsizetype, attackPhases.size()> keys{};
    /// For each run of the window `cancel`, the ticks that have passed as it opens and as it closes.
    QList<std::pair<qint64, qint64>> cancels;

    [[nodiscard]] qint64 ticksOf(AttackPhase phase) const { return ticks.at(static_cast<int>(phase)); }
    [[nodiscard]] qsizetype keysOf(AttackPhase phase) const { return keys.at(static_cast<int>(phase)); }
    [[nodiscard]] qint64 total() const { return ticks[0] + ticks[1] + ticks[2]; }
    /// `20–25, 30–35`; empty if there is no such window.
    [[nodiscard]] QString cancelText() const;
};

/// Of one lap. None if the clip has no `hit` box, or its timing is wrong.
std::optional<FrameData> frameDataOf(const Clip& clip, double tickRate);

/// Shares the ticks among the phase's keys, in proportion and at least one each. The other phases keep their
/// counts. False, with no change, if the phase has no keys or more keys than `ticks`.
bool setPhaseTicks(Clip& clip, AttackPhase phase, qint64 ticks, double tickRate);

} // namespace cel
