// What the keys do in the playground.
#pragma once

#include "simulate/physics.h"

#include <QSet>

namespace cel {

/// Keys, and the move that they make or else the parameter that they set.
struct KeyBinding {
    std::optional<Playground::Move> move;
    Id parameter;
    QString name; ///< The parameter's.
    QList<Qt::Key> keys;
};

/// The moves of the machine's stage, then every parameter that the stage does not feed. Unless the
/// playground says otherwise, moves have the usual keys, and triggers and bools take free ones.
QList<KeyBinding> keyBindingsOf(const Machine& machine);

/// To and from the file's spelling, `Left, A`. What is not a key's name is left out.
QString keysText(const QList<Qt::Key>& keys);
QList<Qt::Key> parseKeys(const QString& text);

/// The keys that are down. A press counts for the next tick even if it is over by then.
class Keyboard {
public:
    void press(Qt::Key key);
    void release(Qt::Key key) { m_down.remove(key); }
    void releaseAll() { m_down.clear(); }
    /// Call after each tick.
    void forgetPresses() { m_pressed.clear(); }

    [[nodiscard]] bool isDown(Qt::Key key) const { return m_down.contains(key) || m_pressed.contains(key); }
    [[nodiscard]] bool isDown(const KeyBinding& binding) const;
    [[nodiscard]] bool wasPressed(const KeyBinding& binding) const;
    [[nodiscard]] Controls controls(const QList<KeyBinding>& bindings) const;

private:
    QSet<Qt::Key> m_down;
    QSet<Qt::Key> m_pressed;
};

} // namespace cel
