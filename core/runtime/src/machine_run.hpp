#pragma once

#include "instance.hpp"
#include "reporter.hpp"

namespace celwright::detail {

/// One operation on one instance: the rules of "Machines" in docs/playback.md.
class MachineRun {
public:
    /// `view` is over `bytes`, and is what the observer is shown.
    MachineRun(const Machine& machine, std::byte* bytes, const MachineView& view, Reporter& reporter,
               RuleObserver observer);

    void start(bool announceNow);
    void jumpTo(std::uint32_t state, bool announceNow);
    void update(std::int64_t flicks);

private:
    void begin();
    void spend(std::int64_t flicks);
    void finishLap(std::int64_t flicks);
    void moveClip(std::int64_t flicks);
    void ageTriggers(std::int64_t flicks);
    void save();

    bool settle();
    void take(const Rule& rule);
    void enter(std::uint32_t state);
    void announce();
    [[nodiscard]] const Rule* findWinner() const;
    [[nodiscard]] bool anyAtEndRuleIsTrue() const;
    [[nodiscard]] bool isTrue(const Rule& rule) const;
    [[nodiscard]] float valueOf(const celb::Instruction& instruction) const;
    void observe(const Rule* winner, Verdict outcome);

    [[nodiscard]] const State& state() const { return m_machine.states[m_header.state]; }
    [[nodiscard]] const Clip& clip() const { return *state().clip; }

    const Machine& m_machine;
    std::byte* m_bytes;
    const MachineView& m_view;
    Reporter& m_reporter;
    RuleObserver m_observer;
    InstanceHeader m_header;
};

} // namespace celwright::detail
