#pragma once

#include "simulate/physics.h"
#include "simulate/world.h"

#include <deque>

namespace cel {

/// All that the outside does to a machine in one tick. Parts go by id, so it outlasts edits.
struct TickInput {
    double rate = 60;                      ///< The tick lasts 1/rate seconds.
    QList<std::pair<Id, double>> values{}; ///< For a trigger, 1 fires it.
    bool flip = false;
    Id variant{};
    Id jumpTo{};
    Body body{}; ///< As the stage has moved it, before the sprite's own motion.
    double freezeMs = 0;
};

struct Tick {
    TickInput input;
    rt::Flicks time{};    ///< Since tick 0, at its end.
    rt::Machine instance; ///< At its end.
    QList<rt::Notice> notices;
    QPointF moved{}; ///< By the sprite's own motion, in pixels.

    /// At its end.
    [[nodiscard]] Body body(const Physics& physics) const { return physics.carry(input.body, moved); }
};

/// A run of one machine, tick by tick, with a cursor. When memory runs short the oldest ticks are dropped.
///
/// A run is its inputs: given an edited machine, it plays them again, so that every tick, and the reasons
/// for it, is always that of the machine as it now is.
class History {
public:
    static constexpr std::size_t usualBudget = std::size_t{16} << 20;

    explicit History(std::size_t budgetBytes = usualBudget) : m_budget(budgetBytes) {}

    /// `library` holds `machine`, compiled, as its only machine.
    void setMachine(const Machine& machine, const rt::Library& library);
    [[nodiscard]] const Machine& machine() const { return m_machine; }
    [[nodiscard]] const rt::Library& library() const { return m_library; }

    /// Forgets the run, but not the machine.
    void clear();
    /// Runs the tick after the cursor, or tick 0, in place of any that followed. It needs a machine.
    const Tick& advance(const TickInput& input);

    [[nodiscard]] bool isEmpty() const { return m_ticks.empty(); }
    [[nodiscard]] qint64 first() const { return m_first; }
    [[nodiscard]] qint64 last() const { return m_first + std::ssize(m_ticks) - 1; }
    [[nodiscard]] qint64 cursor() const { return m_cursor; }
    /// Clamped to the ticks that there are.
    void seek(qint64 tick) { m_cursor = std::clamp(tick, first(), std::max(first(), last())); }
    /// From first() to last().
    [[nodiscard]] const Tick& at(qint64 tick) const { return m_ticks.at(tick - m_first); }
    [[nodiscard]] const Tick& now() const { return at(m_cursor); }
    [[nodiscard]] std::size_t bytesUsed() const { return m_bytes; }

    /// The nearest tick before the cursor (-1) or after it (1) that enters a state, or else that end.
    [[nodiscard]] qint64 nextChange(int direction) const;
    /// Has the runtime play a tick again, and tell its verdicts.
    void observe(qint64 tick, rt::RuleObserver observer) const;
    /// The instance at the cursor, with the parameters, flip and variant of an input that is yet to be
    /// played.
    [[nodiscard]] rt::Machine preview(const TickInput& input) const;

private:
    /// A world of that one instance, with the input applied.
    [[nodiscard]] World worldOf(const rt::Machine& instance, const TickInput& input) const;
    /// The world at the end of a tick.
    World play(qint64 tick, rt::RuleObserver observer) const;
    void record(qint64 tick);
    void recordAgain();
    [[nodiscard]] const rt::Machine& before(qint64 tick) const
    {
        return tick == m_first ? m_origin : at(tick - 1).instance;
    }

    std::size_t m_budget;
    std::size_t m_bytes = 0;
    Machine m_machine{.id = {}};
    rt::Library m_library;
    rt::Machine m_origin; ///< As it was before the first tick that is kept.
    std::deque<Tick> m_ticks;
    qint64 m_first = 0;
    qint64 m_cursor = 0;
};

/// Whether a state was entered, which may be the same one again.
bool entersState(const Tick& tick);

} // namespace cel
