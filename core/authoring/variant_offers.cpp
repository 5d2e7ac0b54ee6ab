#include "authoring/variant_offers.h"

#include "authoring/clip_roles.h"
#include "base/folder_above.h"
#include "base/text.h"
#include "model/machine_edits.h"

#include <QSet>

namespace cel {
namespace {

/// A character is known by the words that its clips' names begin with.
using Words = QStringList;

bool beginsWith(const Words& words, const Words& start)
{
    return words.size() > start.size() && std::equal(start.begin(), start.end(), words.begin());
}

/// The character that most of the clips belong to; if no clip has a role, the words that all begin with.
Words characterOf(const QStringList& clips)
{
    QStringList names;
    for (const QString& clip : clips) {
        if (const std::optional<QString> name = Cast::nameIn(clip))
            names.append(*name);
    }
    if (!names.isEmpty())
        return std::ranges::max(names, {}, [&](const QString& name) { return names.count(name); })
            .split(u'_', Qt::SkipEmptyParts);
    Words common = wordsOf(clips.value(0));
    for (const QString& clip : clips) {
        while (!common.isEmpty() && !beginsWith(wordsOf(clip), common))
            common.removeLast();
    }
    return common;
}

class VariantFinder {
public:
    VariantFinder(const Machine& machine, const QList<Clip>& clips) : m_machine(machine)
    {
        QStringList own = clipsOf(Machine{.states = machine.states});
        own.removeDuplicates();
        m_character = characterOf(own);
        for (const QString& clip : std::as_const(own)) {
            const Words words = wordsOf(clip);
            m_actions.insert(clip, beginsWith(words, m_character) ? words.sliced(m_character.size()) : words);
            m_standsOrMoves |= Cast::roleOf(clip).value_or(Role::Jump) <= Role::Run;
        }
        for (const Cast& cast : Cast::allOf(clips))
            m_casts.insert(cast.name().split(u'_', Qt::SkipEmptyParts), cast);
        for (const Clip& clip : clips) {
            if (!clip.keys.isEmpty())
                m_clips.insert(wordsOf(clip.name), clip.name);
            m_folders.insert(wordsOf(folderAbove(clip.name)));
        }
    }

    [[nodiscard]] QList<VariantOffer> offers() const
    {
        QList<VariantOffer> found;
        for (const Words& character : candidates()) {
            if (character == m_character)
                continue;
            if (const QHash<QString, QString> likes = likesIn(character); isCharacter(character, likes))
                found.append(offerOf(character, likes));
        }
        found.removeIf([](const VariantOffer& offer) { return offer.variant.clips.isEmpty(); });
        std::ranges::sort(found, [](const VariantOffer& a, const VariantOffer& b) {
            return naturalLess(a.variant.name, b.variant.name);
        });
        return found;
    }

private:
    /// Possible characters: each Cast, and any words that come before an action of the machine's in a clip's
    /// name.
    [[nodiscard]] QSet<Words> candidates() const
    {
        QSet<Words> found(m_casts.keyBegin(), m_casts.keyEnd());
        const QSet<Words> actions(m_actions.begin(), m_actions.end());
        for (const Words& words : m_clips.keys()) {
            for (qsizetype length = 0; length < words.size(); ++length) {
                if (actions.contains(words.sliced(length)))
                    found.insert(words.first(length));
            }
        }
        return found;
    }

    /// Maps each of the machine's clips to this character's equivalent.
    [[nodiscard]] QHash<QString, QString> likesIn(const Words& character) const
    {
        const Cast cast = m_casts.value(character);
        QHash<QString, QString> likes;
        for (auto action = m_actions.begin(); action != m_actions.end(); ++action) {
            const QString namesake = m_clips.value(character + *action);
            const QString like = namesake.isEmpty() ? cast.counterpartOf(action.key()) : namesake;
            if (!like.isEmpty() && like != action.key())
                likes.insert(action.key(), like);
        }
        return likes;
    }

    /// One clip, such as `fast run` or `effects/hit`, does not make a character, unless it stands or moves in
    /// a folder of its own.
    [[nodiscard]] bool isCharacter(const Words& character, const QHash<QString, QString>& likes) const
    {
        const bool standsOrMoves = m_casts.value(character).standsOrMoves();
        const bool hasSeveral =
            QSet<QString>(likes.begin(), likes.end()).size() >= std::min<qsizetype>(m_actions.size(), 2);
        return m_folders.contains(character) ? standsOrMoves || hasSeveral
                                             : hasSeveral && (standsOrMoves || !m_standsOrMoves);
    }

    [[nodiscard]] VariantOffer offerOf(Words character, const QHash<QString, QString>& likes) const
    {
        character.removeDuplicates(); // As in ogre/ogre_idle.
        VariantOffer offer{{.name = character.join(u'_')}, {}};
        for (const State& state : m_machine.states) {
            QStringList bound;
            for (const QString& clip : clipsOf(Machine{.states = {state}}))
                bound.append(likes.value(clip));
            if (bound.contains(QString()))
                offer.missing.append(state.name);
            else
                offer.variant.clips.insert(state.name, bound);
        }
        return offer;
    }

    const Machine& m_machine;
    Words m_character;
    bool m_standsOrMoves = false;
    QHash<QString, Words> m_actions; ///< For each of the machine's clips, its words without the character's.
    QHash<Words, Cast> m_casts;
    QHash<Words, QString> m_clips;
    QSet<Words> m_folders;
};

} // namespace

QList<VariantOffer> variantsFor(const Machine& machine, const QList<Clip>& clips)
{
    return VariantFinder(machine, clips).offers();
}

} // namespace cel
