#pragma once

#include "simulate/history.h"

namespace cel {

/// What an opponent does by itself. It goes by the run's clock alone, so a rewind needs nothing of it.
class Routine {
public:
    /// It stands.
    Routine() = default;
    Routine(const Opponent& opponent, const Machine& machine);

    [[nodiscard]] QPoint start() const { return m_start; }
    /// A recording moves and turns the opponent. Otherwise it stays, and faces its foe.
    [[nodiscard]] bool isRecording() const { return m_isRecording; }
    /// Whether a lap begins at `from` or later, and before `to`.
    [[nodiscard]] bool beginsLap(rt::Flicks from, rt::Flicks to) const;
    /// Adds what is due in that time, left for right if the input's `mirrorsRecording` says so.
    void addDue(rt::Flicks from, rt::Flicks to, TickInput& input) const;

private:
    struct Step {
        rt::Flicks due; ///< Into the lap.
        RecordedInput input;
    };

    void repeat(const QString& move, double everyMs);
    void play(const SavedScenario& scenario);
    [[nodiscard]] RecordedInput mirrored(RecordedInput input) const;

    Machine m_machine{.id = {}};
    QPoint m_start;
    QList<Step> m_steps;
    rt::Flicks m_lap = std::chrono::seconds(1);
    bool m_isRecording = false;
};

} // namespace cel
