#include "compile/checks/moved_key_checks.h"

#include "compile/checks/state_facts.h"
#include "model/condition_tokens.h"
#include "model/machine_edits.h"
#include "model/places.h"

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
        if (covers(rule, state))
            clips += namesOf(clipsPlayedIn(machine, state));
    }
    clips.removeDuplicates();
    return clips;
}

/// The clip as it was before art first changed its keys under this condition; null if it never did.
const Clip* clipBeforeArtChanged(Id clip, Id machine, const Rule& rule, const QList<ArtFollowing>& followings)
{
    for (const auto& [before, after] : followings) {
        const Machine* machineThen = findById(before.machines, machine);
        const Rule* ruleThen = machineThen != nullptr ? findById(machineThen->rules, rule.id) : nullptr;
        const Clip* was = findById(before.clips, clip);
        const Clip* is = findById(after.clips, clip);
        if (ruleThen != nullptr && ruleThen->when == rule.when && was != nullptr && is != nullptr &&
            !std::ranges::equal(was->keys, is->keys, {}, &Key::frame, &Key::frame))
            return was;
    }
    return nullptr;
}

/// Empty if the key is where it was.
QString describeMove(const Clip& was, const Clip& is, qsizetype key)
{
    if (key >= was.keys.size() || (key < is.keys.size() && is.keys[key].frame == was.keys[key].frame))
        return {};
    const qsizetype now = indexOfId(is.keys, was.keys[key].id);
    if (now < 0)
        return fill(Tr::tr("it compares key with %1, but changed art has removed that key of clip \"%2\"; "
                           "mend the number, or use a window"),
                    key, is.name);
    return now == key ? QString()
                      : fill(Tr::tr("it compares key with %1, but changed art has moved that key of clip "
                                    "\"%2\" to %3; mend the number, or use a window"),
                             key, is.name, now);
}

QStringList movesUnder(const Rule& rule, const Machine& machine, const Project& project,
                       const QList<ArtFollowing>& followings)
{
    const QList<qsizetype> keys = keysNamedIn(rule.when);
    QStringList moves;
    for (const QString& name : keys.isEmpty() ? QStringList() : clipsCoveredBy(machine, rule)) {
        const Clip* is = findNamed(project.clips, name);
        const Clip* was =
            is != nullptr ? clipBeforeArtChanged(is->id, machine.id, rule, followings) : nullptr;
        if (was == nullptr)
            continue;
        for (const qsizetype key : keys)
            moves.append(describeMove(*was, *is, key));
    }
    moves.removeAll(QString());
    return moves;
}

} // namespace

void checkMovedKeys(const Project& project, const QList<ArtFollowing>& followings, const QString& projectPath,
                    Diagnostics& diagnostics)
{
    for (const Machine& machine : project.machines) {
        // A parameter named `key` hides the built-in.
        if (followings.isEmpty() || findNamed(machine.parameters, QStringLiteral("key")) != nullptr)
            continue;
        const Place place{projectPath, places::machine(machine.name), machine.id};
        for (qsizetype index = 0; index < machine.rules.size(); ++index) {
            const Rule& rule = machine.rules[index];
            for (const QString& move : movesUnder(rule, machine, project, followings))
                diagnostics.warn(place.inside(places::rule(index), rule.id), move);
        }
    }
}

} // namespace cel
