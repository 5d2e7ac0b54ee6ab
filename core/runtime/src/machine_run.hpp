#pragma once

#include "judge.hpp"
#include "reporter.hpp"

namespace celwright::detail {

/// One operation on one instance: the rules of "Machines" in docs/playback.md.
class MachineRun {
public:
    /// The parameters are read and written in `bytes`; the header is the caller's to store.
    MachineRun(const Machine& machine, const InstanceHeader& header, std::byte* bytes, Reporter& reporter,
               RuleObserver observer)
        : m_machine(machine), m_bytes(bytes), m_reporter(reporter), m_observer(observer), m_header(header),
          m_state(&machine.states[header.state]), m_clip(appearanceOf(machine, header).clip)
    {
    }

    [[nodiscard]] const InstanceHeader& header() const { return m_header; }

    void start(bool announceNow);
    void jumpTo(std::uint32_t state, bool announceNow);
    void update(std::int64_t flicks);

private:
    enum class Entry : std::uint8_t { None, KeepingPhase, FromStart };

    void begin();
    void spend(std::int64_t flicks);
    void finishLap(std::int64_t flicks);
    void moveClip(std::int64_t flicks);
    void ageTriggers(std::int64_t flicks);
    void follow();
    void turn();
    void planQuiet();
    [[nodiscard]] std::int64_t nextDueTime() const;

    Entry settle(Moment moment);
    void take(const Rule& rule);
    void enter(std::uint32_t state, bool keepPhase);
    void announce();
    [[nodiscard]] bool anyAtEndRuleIsTrue() const;
    [[nodiscard]] bool isTrue(const Rule& rule) const { return m_judge.isTrue(rule, m_header.clock, clip()); }
    void observe(const Rule* winner, Verdict outcome, Moment moment, std::uint32_t round);

    [[nodiscard]] const State& state() const { return *m_state; }
    [[nodiscard]] const Clip& clip() const { return *m_clip; }

    const Machine& m_machine;
    std::byte* m_bytes;
    Reporter& m_reporter;
    RuleObserver m_observer;
    InstanceHeader m_header;
    const State* m_state;
    const Clip* m_clip;
    Judge m_judge{m_machine, m_bytes};
    bool m_owesKeyEvents = false; // announce() must also send the events of step 0.
};

/// Plays `action` on an instance, has `store` keep its new header, and only then reports.
template <class Action, class Store>
void runMachine(const Machine& machine, const InstanceHeader& header, std::byte* bytes, NoticeSink sink,
                RuleObserver observer, const Action& action, const Store& store)
{
    std::array<std::byte, maxInstanceSize> before;
    // Playing changes no parameter but triggers, so without any the copy can wait until it is needed.
    const bool copyFirst = !machine.triggerOffsets.empty() && (sink || observer);
    if (copyFirst)
        std::memcpy(before.data(), bytes, machine.info->instanceSize);

    Reporter held;
    MachineRun real(machine, header, bytes, held, {});
    action(real);
    store(real.header());

    // The sink may change or destroy the instance, so nothing touches it once the sink has been called.
    if (observer || (sink && !held.deliver(sink))) {
        if (!copyFirst)
            std::memcpy(before.data(), bytes, machine.info->instanceSize);
        Reporter direct(sink);
        MachineRun replay(machine, header, before.data(), direct, observer);
        action(replay);
    }
}

} // namespace celwright::detail
