#include "authoring/clip_roles.h"

#include "base/folder_above.h"
#include "base/text.h"

#include <QRegularExpression>
#include <QSet>

#include <array>

namespace cel {
namespace {

// In the order of Role, the usual word first.
constexpr std::array roleWords{"idle stand standing stance rest breathe wait",
                               "run running sprint walk walking move moving fly flying hop swim",
                               "jump jumping leap rise",
                               "fall falling drop",
                               "attack attacking atk slash punch swing strike stab shoot kick",
                               "hurt hit damage damaged pain ouch",
                               "death die dead dying died defeat defeated",
                               "dodge dodging evade",
                               "roll rolling tumble",
                               "block blocking guard guarding defend shield parry"};

constexpr const char* mannerWords = "double triple wall air aerial crouch crouched crouching ledge ladder";

struct DirectionWord {
    const char* words;
    QPoint heading;
};
constexpr std::array<DirectionWord, 8> directionWords{{{"right east e r side", {1, 0}},
                                                       {"se southeast downright", {1, 1}},
                                                       {"down south s d front", {0, 1}},
                                                       {"sw southwest downleft", {-1, 1}},
                                                       {"left west w l", {-1, 0}},
                                                       {"nw northwest upleft", {-1, -1}},
                                                       {"up north n u back", {0, -1}},
                                                       {"ne northeast upright", {1, -1}}}};

int rankIn(const char* words, const QString& word)
{
    return static_cast<int>(QString(words).split(u' ').indexOf(word));
}

/// Removes the words that name a direction, and returns it, or -1. `up_left` is one direction.
int takeDirection(QStringList& words)
{
    QPoint heading;
    words.removeIf([&](const QString& word) {
        const auto found = std::ranges::find_if(
            directionWords, [&](const DirectionWord& it) { return rankIn(it.words, word) >= 0; });
        heading += found != directionWords.end() ? found->heading : QPoint();
        return found != directionWords.end();
    });
    const auto found = std::ranges::find(directionWords, heading, &DirectionWord::heading);
    return found != directionWords.end() ? static_cast<int>(found - directionWords.begin()) : -1;
}

/// Whether the words are only numbers and sizes, such as `2` or `32x32`.
bool areFigures(const QStringList& words)
{
    return std::ranges::all_of(words, [](const QString& word) { return word.back().isDigit(); });
}

int mirrored(int direction)
{
    return (12 - direction) % 8;
}

} // namespace

QStringList wordsOf(const QString& name)
{
    static const QRegularExpression word(
        R"((?<!\p{L})\p{L}\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name))
        words.append(match.captured().toLower());
    return words;
}

std::optional<QString> Cast::nameIn(const QString& clip)
{
    const std::optional<Part> part = parse(clip);
    return part ? std::optional(part->character) : std::nullopt;
}

std::optional<Role> Cast::roleOf(const QString& name)
{
    const std::optional<Part> part = parse(name);
    return part ? std::optional(part->role) : std::nullopt;
}

// The words for defence come second, since they also name characters and attacks: `guard_idle`, `roll
// attack`.
std::optional<Cast::Part> Cast::parse(const QString& clip)
{
    const std::optional<Part> part = parse(clip, Role::Idle, Role::Death);
    return part ? part : parse(clip, Role::Dodge, Role::Block);
}

std::optional<Cast::Part> Cast::parse(const QString& clip, Role first, Role last)
{
    const QString folder = folderAbove(clip);
    QStringList words = wordsOf(clip.section(u'/', -1));
    const int direction = takeDirection(words);
    // The name itself is searched first, and then the folders, as `hero/walk/left` needs.
    words = wordsOf(folder) + words;
    const qsizetype nameStart = wordsOf(folder).size();
    for (qsizetype turn = 0; turn < words.size(); ++turn) {
        const qsizetype at = (nameStart + turn) % words.size();
        qsizetype start = at;
        while (start > nameStart && rankIn(mannerWords, words.at(start - 1)) >= 0)
            --start;
        for (auto role = static_cast<std::size_t>(first); role <= static_cast<std::size_t>(last); ++role) {
            const int rank = rankIn(roleWords.at(role), words.at(at));
            // `guard/cheer` and `block_break` are no blocks.
            if (rank >= 0 && (static_cast<Role>(role) != Role::Block || areFigures(words.sliced(at + 1))))
                return Part{clip,
                            words.first(start).join(u'_'),
                            static_cast<Role>(role),
                            rank,
                            words.sliced(at + 1),
                            direction,
                            words.sliced(start, at - start)};
        }
    }
    return std::nullopt;
}

QList<Cast> Cast::allOf(const QList<Clip>& clips)
{
    QList<Cast> casts;
    QHash<QString, qsizetype> indices;
    for (const Clip& clip : clips) {
        const std::optional<Part> part = clip.keys.isEmpty() ? std::nullopt : parse(clip.name);
        if (!part)
            continue;
        if (!indices.contains(part->character)) {
            indices.insert(part->character, casts.size());
            casts.emplace_back().m_name = part->character;
        }
        casts[indices.value(part->character)].m_parts.append(*part);
    }
    const auto roleCount = [](const Cast& cast) {
        QSet<int> roles;
        for (const Part& part : cast.m_parts)
            roles.insert(static_cast<int>(part.role));
        return roles.size();
    };
    std::stable_sort(casts.begin(), casts.end(),
                     [&](const Cast& a, const Cast& b) { return roleCount(a) > roleCount(b); });
    return casts;
}

bool Cast::contains(const QString& clip) const
{
    return std::ranges::any_of(m_parts, [&](const Part& part) { return part.clip == clip; });
}

bool Cast::standsOrMoves() const
{
    return std::ranges::any_of(m_parts, [](const Part& part) { return part.role <= Role::Run; });
}

QList<Cast::Part> Cast::bestFirst(Role role, bool prefersWalk) const
{
    const int walk = prefersWalk && role == Role::Run ? rankIn(roleWords.at(1), "walk") : -1;
    const auto order = [&](const Part& part) {
        return std::tuple(part.manner.size(), part.direction > 0, part.rank != walk, part.rank,
                          part.extras.size());
    };
    QList<Part> parts = m_parts;
    parts.removeIf([&](const Part& part) { return part.role != role; });
    std::sort(parts.begin(), parts.end(), [&](const Part& a, const Part& b) {
        return order(a) != order(b) ? order(a) < order(b) : naturalLess(a.clip, b.clip);
    });
    return parts;
}

QString Cast::clipFor(Role role, bool prefersWalk) const
{
    return bestFirst(role, prefersWalk).value(0).clip;
}

QList<Facing> Cast::facingsFor(Role role) const
{
    QList<Part> parts = bestFirst(role, true);
    parts.removeIf([manner = parts.value(0).manner](const Part& part) { return part.manner != manner; });
    const auto turned = std::ranges::find_if(parts, [](const Part& part) { return part.direction >= 0; });
    QMap<int, Facing> found;
    for (const Part& part : parts) {
        if (turned != parts.end() && part.rank == turned->rank && !found.contains(part.direction))
            found.insert(part.direction, {part.clip});
    }
    // Beside `walk_up` and `walk_down`, `walk` is the side view; but `fallDown` does not make `fall` one.
    const Facing plain = found.take(-1);
    if (!plain.clip.isEmpty() && !found.contains(0) &&
        (found.contains(4) || (found.contains(2) && found.contains(6))))
        found.insert(0, plain);
    for (const int direction : found.keys()) {
        if (!found.contains(mirrored(direction)))
            found.insert(mirrored(direction), {found.value(direction).clip, true});
    }
    for (const int stride : {1, 2, 4}) {
        QList<Facing> facings;
        for (int direction = 0; direction < 8 && found.contains(direction); direction += stride)
            facings.append(found.value(direction));
        if (facings.size() == 8 / stride)
            return facings;
    }
    return {};
}

QString Cast::doubleJump() const
{
    for (const Part& part : bestFirst(Role::Jump, false).mid(1)) {
        if (part.manner.contains("double") || part.manner.contains("air") || part.extras.contains("double"))
            return part.clip;
    }
    return {};
}

QStringList Cast::attacks() const
{
    QStringList clips;
    for (const Part& part : bestFirst(Role::Attack, false)) {
        if ((part.direction <= 0 && part.manner.isEmpty()) || clips.isEmpty())
            clips.append(part.clip);
    }
    return clips;
}

QString Cast::counterpartOf(const QString& clip) const
{
    const std::optional<Part> wanted = parse(clip);
    if (!wanted)
        return {};
    const auto likeness = [&](const Part& part) {
        return std::tuple(part.manner == wanted->manner, part.direction == wanted->direction,
                          part.rank == wanted->rank, part.extras == wanted->extras);
    };
    const QList<Part> parts = bestFirst(wanted->role, false);
    return parts.isEmpty() ? QString() : std::ranges::max_element(parts, {}, likeness)->clip;
}

} // namespace cel
