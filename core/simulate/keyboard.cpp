#include "simulate/keyboard.h"

#include "model/machine_edits.h"
#include "model/playground_spelling.h"

#include <QKeySequence>

namespace cel {
namespace {

using Move = Playground::Move;

constexpr std::array usualMoveKeys{"Left, A", "Right, D", "Up, W", "Down, S", "Space, Up, W"};

/// A comma parts the names, and Qt has no name for a modifier by itself.
QMap<Qt::Key, QString> specialNames()
{
    return {{Qt::Key_Comma, "Comma"}, {Qt::Key_Shift, "Shift"}, {Qt::Key_Control, "Ctrl"}};
}

} // namespace

QString keysText(const QList<Qt::Key>& keys)
{
    QStringList names;
    for (const Qt::Key key : keys)
        names.append(specialNames().value(key, QKeySequence(key).toString()));
    return names.join(", ");
}

QList<Qt::Key> parseKeys(const QString& text)
{
    QList<Qt::Key> keys;
    for (const QString& part : text.split(u',', Qt::SkipEmptyParts)) {
        const QString name = part.trimmed();
        const QKeySequence sequence = QKeySequence::fromString(name);
        const Qt::Key key =
            specialNames().key(name, sequence.isEmpty() ? Qt::Key_unknown : sequence[0].key());
        if (key != Qt::Key_unknown)
            keys.append(key);
    }
    return keys;
}

QList<KeyBinding> keyBindingsOf(const Machine& machine)
{
    const Playground& playground = machine.playground;
    QList<KeyBinding> bindings;
    for (const Move move : stageOf(machine) == Playground::Stage::Platformer
                               ? QList{Move::Left, Move::Right, Move::Jump}
                               : QList{Move::Left, Move::Right, Move::Up, Move::Down}) {
        const QString usual = usualMoveKeys.at(static_cast<std::size_t>(move));
        bindings.append({move, {}, {}, parseKeys(playground.moveKeys.value(move, usual))});
    }

    QList<Qt::Key> free = parseKeys("X, C, V, B, N, Z, Q, E, R, T");
    QList<Qt::Key> taken = parseKeys(playground.parameterKeys.values().join(u','));
    for (const KeyBinding& binding : std::as_const(bindings))
        taken += binding.keys;
    free.removeIf([&](Qt::Key key) { return taken.contains(key); });

    for (const Parameter& parameter : machine.parameters) {
        const auto feedsIt = [&](Playground::Feed feed) {
            return fedParameter(playground, feed) == parameter.name;
        };
        if (std::ranges::any_of(playgroundFeeds, feedsIt))
            continue;
        KeyBinding binding{
            {}, parameter.id, parameter.name, parseKeys(playground.parameterKeys.value(parameter.name))};
        if (!playground.parameterKeys.contains(parameter.name) && !parameter.isNumber() &&
            parameter.initial == 0 && !free.isEmpty())
            binding.keys = {free.takeFirst()};
        bindings.append(binding);
    }
    return bindings;
}

void Keyboard::press(Qt::Key key)
{
    m_down.insert(key);
    m_pressed.insert(key);
}

bool Keyboard::isDown(const KeyBinding& binding) const
{
    return std::ranges::any_of(binding.keys, [this](Qt::Key key) { return isDown(key); });
}

bool Keyboard::wasPressed(const KeyBinding& binding) const
{
    return std::ranges::any_of(binding.keys, [this](Qt::Key key) { return m_pressed.contains(key); });
}

Controls Keyboard::controls(const QList<KeyBinding>& bindings) const
{
    Controls controls;
    for (const KeyBinding& binding : bindings) {
        if (!isDown(binding))
            continue;
        controls.x +=
            static_cast<int>(binding.move == Move::Right) - static_cast<int>(binding.move == Move::Left);
        controls.y +=
            static_cast<int>(binding.move == Move::Down) - static_cast<int>(binding.move == Move::Up);
        controls.jump = controls.jump || (binding.move == Move::Jump && wasPressed(binding));
    }
    return controls;
}

} // namespace cel
