#pragma once

#include "simulate/keyboard.h"
#include "simulate/routine.h"

namespace cel {

/// Makes each tick's input for one fighter on the stage: from the keys or an opponent's routine, from the
/// body that those move, and from what is set by hand.
class Controller {
public:
    /// `figureHeight` is in the art's pixels. What was set by hand for another machine is dropped.
    void setMachine(const Machine& machine, double figureHeight);
    /// Makes it that of an opponent, who is on the same stage as the player.
    void setOpponent(qsizetype fighter, const Machine& machine, const Physics& physics, Routine routine);
    [[nodiscard]] const Physics& physics() const { return m_physics; }
    [[nodiscard]] const QList<KeyBinding>& bindings() const { return m_bindings; }

    [[nodiscard]] const Keyboard& keyboard() const { return m_keyboard; }
    void pressKey(Qt::Key key);
    void releaseKey(Qt::Key key) { m_keyboard.release(key); }
    void releaseKeys() { m_keyboard.releaseAll(); }

    /// For a trigger, 1 fires it. The stage leaves the parameter alone until a key is next pressed.
    void setValue(Id parameter, double value);
    /// Lets the stage and the keys set every parameter again.
    void releaseParameters() { m_setByHand.clear(); }
    void jumpTo(Id state, Id part = {});
    void setFlip(bool flip);
    void setVariant(Id variant);
    void setSkin(const QString& skin) { m_pending.skin = skin; }
    /// What has been set by hand for the next tick.
    [[nodiscard]] const TickInput& pending() const { return m_pending; }

    /// Whether the user has done anything since the last tick, which then replaces a recorded one.
    [[nodiscard]] bool hasNewInput() const { return m_hasNewInput; }
    void markNewInput() { m_hasNewInput = true; }

    /// For the tick after the history's cursor, or tick 0 if it is empty. `rate` is in ticks a second.
    [[nodiscard]] TickInput nextInput(const History& history, double rate) const;
    /// Call when the history's cursor has moved. Drops what was pending, and takes that tick's flip and
    /// variant.
    void continueFrom(const History& history);

private:
    [[nodiscard]] bool flipFor(bool facesLeft) const;
    /// `seconds` are those of the tick for which it is not frozen.
    void followKeys(TickInput& input, const Tick& last, double seconds) const;
    void jumpInAir(TickInput& input) const;
    void followRoutine(TickInput& input, const History& history, double seconds) const;
    void face(TickInput& input, const State& state, std::uint32_t direction, QPointF towards) const;
    void addFeeds(TickInput& input) const;
    void addKeys(TickInput& input, const Tick& last) const;

    Machine m_machine{.id = {}};
    qsizetype m_fighter = 0;
    Routine m_routine;
    Physics m_physics;
    QList<KeyBinding> m_bindings;
    Keyboard m_keyboard;
    TickInput m_pending;
    QSet<Id> m_setByHand;
    bool m_hasNewInput = false;
};

} // namespace cel
