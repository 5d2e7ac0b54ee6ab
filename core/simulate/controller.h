#pragma once

#include "simulate/history.h"
#include "simulate/keyboard.h"

namespace cel {

/// Makes each tick's input for one machine on the stage: from the keys, from the body that they move, and
/// from what is set by hand.
class Controller {
public:
    /// `figureHeight` is in the art's pixels. What was set by hand for another machine is dropped.
    void setMachine(const Machine& machine, double figureHeight);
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
    void jumpTo(Id state);
    void setFlip(bool flip);
    void setVariant(Id variant);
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
    void addFeeds(TickInput& input) const;
    void addKeys(TickInput& input, const History& history) const;

    Machine m_machine{.id = {}};
    Physics m_physics;
    QList<KeyBinding> m_bindings;
    Keyboard m_keyboard;
    TickInput m_pending;
    QSet<Id> m_setByHand;
    bool m_hasNewInput = false;
};

} // namespace cel
