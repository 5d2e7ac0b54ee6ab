#pragma once

#include "instance.hpp"
#include "reporter.hpp"

namespace celwright::detail {

/// One operation on one instance: the rules of "Machines" in docs/playback.md.
class MachineRun {
public:
    /// The parameters are read and written in `bytes`; the header is the caller's to store.
    MachineRun(const Machine& machine, const InstanceHeader& header, std::byte* bytes, Reporter& reporter,
               RuleObserver observer)
        : m_machine(machine), m_bytes(bytes), m_reporter(reporter), m_observer(observer), m_header(header),
          m_state(&machine.states[header.state]), m_clip(lookOf(machine, header).clip)
    {
    }

    [[nodiscard]] const InstanceHeader& header() const { return m_header; }

    void start(bool announceNow);
    void jumpTo(std::uint32_t state, bool announceNow);
    void update(std::int64_t flicks);

private:
    enum class Entry : std::uint8_t { None, KeepingPhase, Afresh };

    void begin();
    void spend(std::int64_t flicks);
    void finishLap(std::int64_t flicks);
    void moveClip(std::int64_t flicks);
    void ageTriggers(std::int64_t flicks);
    void follow();
    void turn();
    void planQuiet();
    [[nodiscard]] std::int64_t nextTimeOfNote() const;

    Entry settle(Moment moment);
    void take(const Rule& rule);
    void enter(std::uint32_t state, bool keepPhase);
    void announce();
    [[nodiscard]] const Rule* findWinner() const;
    [[nodiscard]] bool anyAtEndRuleIsTrue() const;
    [[nodiscard]] bool isTrue(const Rule& rule) const;
    [[nodiscard]] float valueOf(const celb::Instruction& instruction) const;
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
    bool m_owesKeyEvents = false; // Those of step 0, when the state is announced.
};

/// Plays `operation` on an instance, has `store` keep its new header, and only then reports.
template <class Operation, class Store>
void runMachine(const Machine& machine, const InstanceHeader& header, std::byte* bytes, NoticeSink sink,
                RuleObserver observer, const Operation& operation, const Store& store)
{
    std::array<std::byte, maxInstanceSize> before;
    if (sink || observer)
        std::memcpy(before.data(), bytes, machine.info->instanceSize);

    Reporter held;
    MachineRun real(machine, header, bytes, held, {});
    operation(real);
    store(real.header());

    // The sink may change or destroy the instance, so nothing below touches it.
    if (observer || (sink && !held.deliver(sink))) {
        Reporter direct(sink);
        MachineRun replay(machine, header, before.data(), direct, observer);
        operation(replay);
    }
}

} // namespace celwright::detail
