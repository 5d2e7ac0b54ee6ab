#include "model/moved_keys.h"

#include "model/condition_tokens.h"
#include "model/machine_edits.h"

#include <limits>

namespace cel {
namespace {

/// The keys that a condition names, as `key >= 3` and `3 <= key` do.
QList<qsizetype> keysNamedIn(const QString& condition)
{
    static const QStringList comparisons{"==", "!=", "<", "<=", ">", ">="};
    const QList<Token> tokens = tokenize(condition);
    const auto isKey = [](const Token& it) { return it.kind == Token::Kind::Name && it.text == u"key"; };
    QList<qsizetype> keys;
    for (qsizetype at = 1; at + 1 < tokens.size(); ++at) {
        const bool keyIsLeft = isKey(tokens[at - 1]);
        const Token& number = tokens[keyIsLeft ? at + 1 : at - 1];
        if (!comparisons.contains(tokens[at].text) || !(keyIsLeft || isKey(tokens[at + 1])) ||
            number.kind != Token::Kind::Number || tokens.value(at - 2).text == u"-")
            continue;
        const auto key =
            static_cast<qsizetype>(std::min<double>(number.text.toDouble(), std::numeric_limits<int>::max()));
        if (!keys.contains(key))
            keys.append(key);
    }
    return keys;
}

QStringList clipsCoveredBy(const Machine& machine, const Rule& rule)
{
    QStringList clips;
    for (const State& state : machine.states) {
        if (!covers(rule, state))
            continue;
        clips += clipsOf(state);
        for (const Variant& variant : machine.variants)
            clips += variant.clips.value(state.name);
    }
    clips.removeDuplicates();
    return clips;
}

/// What each key that the rule names showed `before`, unless an earlier move of it is known.
QList<MovedKey> withKeysAsTheyWere(const Machine& machine, const Rule& rule, const Project& before)
{
    const QList<qsizetype> keys = keysNamedIn(rule.when);
    QList<MovedKey> known = movedKeysOf(rule, before);
    for (const QString& name : keys.isEmpty() ? QStringList() : clipsCoveredBy(machine, rule)) {
        const Clip* clip = findNamed(before.clips, name);
        for (const qsizetype key : keys) {
            const auto isIt = [&](const MovedKey& moved) { return moved.clip == name && moved.key == key; };
            if (clip != nullptr && key < clip->keys.size() && std::ranges::none_of(known, isIt))
                known.append({name, static_cast<int>(key), clip->keys[key].frame});
        }
    }
    return known;
}

} // namespace

void noteMovedKeys(Project& project, const Project& before)
{
    for (Machine& machine : project.machines) {
        // A parameter named `key` hides the built-in.
        if (findNamed(machine.parameters, QStringLiteral("key")) != nullptr)
            continue;
        for (Rule& rule : machine.rules) {
            rule.movedKeys = withKeysAsTheyWere(machine, rule, before);
            rule.movedKeys = movedKeysOf(rule, project);
        }
    }
}

qsizetype presentNumberOf(const MovedKey& moved, const Clip& clip)
{
    qsizetype nearest = -1;
    for (qsizetype key = 0; key < clip.keys.size(); ++key) {
        if (clip.keys[key].frame == moved.frame &&
            (nearest < 0 || std::abs(key - moved.key) <= std::abs(nearest - moved.key)))
            nearest = key;
    }
    return nearest;
}

QList<MovedKey> movedKeysOf(const Rule& rule, const Project& project)
{
    QList<MovedKey> moves = rule.movedKeys;
    moves.removeIf([&](const MovedKey& moved) {
        const Clip* clip = findNamed(project.clips, moved.clip);
        return clip == nullptr || presentNumberOf(moved, *clip) == moved.key ||
               !keysNamedIn(rule.when).contains(moved.key);
    });
    return moves;
}

} // namespace cel
