#include "model/clip_words.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <array>

namespace cel {
namespace {

struct Meaning {
    Move move = Move::None;
    std::optional<Wrap> wrap{};
};

constexpr const char* burstWords =
    "explosion explosions explode exploding blast boom burst impact spark splash "
    "puff poof muzzle";

constexpr std::array<std::pair<const char*, Meaning>, 10> vocabulary{{
    {"idle idling stand standing stance rest breathe breathing wait", {Move::Rest, Wrap::Loop}},
    {"walk walking run running sprint crawl", {Move::Gait, Wrap::Loop}},
    {"jump jumping leap", {Move::Airborne, Wrap::Once}},
    {"fall falling fly flying swim swimming hover glide climb climbing hang", {Move::Airborne, Wrap::Loop}},
    {"attack attacks attacking atk melee combo punch kick stab thrust bite shoot throw cast spellcast hurt "
     "damage damaged pain death dead die dies dying died ko defeat defeated faint knockback knockdown dodge "
     "roll parry land landing crouch duck getup revive killed punching kicking stabbing throwing biting",
     {Move::Action, Wrap::Once}},
    {"hit slash swing strike smash dash spawn appear appearing disappear disappearing vanish teleport "
     "collect "
     "collected destroy destroyed break open opening close closing reload kill hits hitting slashing "
     "striking smashing shooting casting dmg",
     {Move::Other, Wrap::Once}},
    {"move moving hop slide push pull sleep sit block", {Move::Other, Wrap::Loop}},
    {burstWords, {Move::None, Wrap::Once}},
    {"once start end stop intro outro transition", {Move::None, Wrap::Once}},
    {"loop looping cycle hold", {Move::None, Wrap::Loop}},
}};

QSet<QString> wordSetOf(const QString& words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

Meaning meaningOf(const QString& word)
{
    static const QHash<QString, Meaning> meanings = [] {
        QHash<QString, Meaning> all;
        for (const auto& [words, meaning] : vocabulary) {
            for (const QString& each : wordSetOf(words))
                all.insert(each, meaning);
        }
        return all;
    }();
    if (const auto known = meanings.constFind(word); known != meanings.cend())
        return *known;
    // These are often run together with another word: walkleft, heroattack.
    for (const char* stem : {"attack", "death", "hurt", "idle", "walk", "jump"}) {
        const QLatin1String text(stem);
        if (word.endsWith(text) || (word.startsWith(text) && !word.endsWith(u"er")))
            return meanings.value(text);
    }
    return {};
}

bool isOrIsPluralOf(const QSet<QString>& words, const QString& word)
{
    return words.contains(word) || (word.endsWith(u's') && words.contains(word.chopped(1)));
}

} // namespace

QStringList wordsInName(const QString& name)
{
    static const QRegularExpression word(R"(\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name))
        words.append(match.captured().toLower());
    return words;
}

Move moveOf(const QString& word)
{
    return meaningOf(word).move;
}

qsizetype indexOfMove(const QStringList& words)
{
    const auto found =
        std::ranges::find_if(words, [](const QString& it) { return moveOf(it) != Move::None; });
    return found != words.end() ? found - words.begin() : -1;
}

bool isOnlyMoves(const QString& name)
{
    const QStringList words = wordsInName(name);
    return indexOfMove(words) >= 0 && std::ranges::all_of(words, [](const QString& word) {
               return word.front().isDigit() || moveOf(word) != Move::None;
           });
}

bool namesObject(const QString& word)
{
    static const QSet<QString> objects = wordSetOf(
        QString(burstWords) +
        " fx vfx effect particle sparkle smoke dust flash glow aura trail beam laser lightning shockwave "
        "portal "
        "projectile bullet missile rocket arrow fireball orb bomb grenade shuriken pickup item collectible "
        "collectable powerup loot coin gem diamond crystal star heart key ring potion fruit apple cherry "
        "icon "
        "cursor tile tileset tilemap ship spaceship asteroid car");
    return isOrIsPluralOf(objects, word);
}

bool namesCharacter(const QString& word)
{
    static const QSet<QString> characters =
        wordSetOf("character char player hero heroine npc enemy enemies monster boss knight warrior soldier");
    return isOrIsPluralOf(characters, word);
}

Wrap wrapByName(const QString& name)
{
    const QStringList words = wordsInName(name);
    for (qsizetype at = words.size() - 1; at >= 0; --at) {
        // idle_to_run leads from one loop into another.
        const bool leadsOn = at >= 2 && words[at - 1] == u"to" && moveOf(words[at - 2]) != Move::None;
        if (const std::optional<Wrap> wrap = leadsOn ? Wrap::Once : meaningOf(words[at]).wrap)
            return *wrap;
    }
    return Wrap::Loop;
}

} // namespace cel
