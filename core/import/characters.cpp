#include "import/characters.h"

#include "art/anchor_edits.h"
#include "art/feet.h"
#include "base/folder_above.h"
#include "base/sampling.h"
#include "model/clip_words.h"

#include <QSet>

namespace cel {
namespace {

/// What the outline of a figure, over several frames, suggests about it.
struct Silhouette {
    bool isUpright = false; ///< It is not symmetric from top to bottom, as a coin or a spark is.
    bool restsLow = false;  ///< There is far more room above it than below.
    bool hasFloor = false;  ///< Its bottom edge is at about the same y in most frames.
    bool isPlanted = false; ///< Its top moves while its bottom stays, as when it breathes.

    static Silhouette of(const QList<const FrameImage*>& frames);
};

bool isMirroredTopToBottom(const QImage& figure)
{
    qint64 drawn = 0;
    qint64 unmatched = 0;
    for (int y = 0; y < figure.height(); ++y) {
        const QRgb* row = rowOf(figure, y);
        const QRgb* mirror = rowOf(figure, figure.height() - 1 - y);
        for (int x = 0; x < figure.width(); ++x) {
            drawn += row[x] != 0 ? 1 : 0;
            unmatched += row[x] != 0 && mirror[x] == 0 ? 1 : 0;
        }
    }
    return 16 * unmatched < drawn;
}

Silhouette Silhouette::of(const QList<const FrameImage*>& frames)
{
    constexpr qsizetype mostMeasured = 9;
    const QList<const FrameImage*> sample = evenSampleOf(frames, mostMeasured);
    if (sample.isEmpty())
        return {};
    QList<int> above;
    QList<int> below;
    qsizetype mirrored = 0;
    for (const FrameImage* image : sample) {
        above.append(image->offset.y());
        below.append(image->size.height() - image->offset.y() - image->pixels.height());
        mirrored += isMirroredTopToBottom(image->pixels.image()) ? 1 : 0;
    }
    const int floor = medianOf(below);
    const int slack = 1 + sample.first()->size.height() / 64;
    const auto onFloor = std::ranges::count_if(below, [&](int it) { return std::abs(it - floor) <= slack; });
    const qsizetype planted = below.count(floor);
    return {2 * mirrored<sample.size(), medianOf(above)> 2 * floor,
            onFloor > 1 && 3 * onFloor >= 2 * sample.size(),
            3 * planted >= 2 * sample.size() && planted > above.count(medianOf(above))};
}

struct Member {
    qsizetype index; ///< Among the clips.
    bool isChosen;
    const SourceArt* source;
    QStringList words;     ///< Of its whole name.
    qsizetype move;        ///< The index in `words` of the first that names a move, or -1.
    qsizetype ownFrom = 0; ///< The words before this are the name of its group.

    [[nodiscard]] bool does(Move wanted) const
    {
        return std::ranges::any_of(words, [&](const QString& word) { return moveOf(word) == wanted; });
    }
    /// `appear` and `slash` are as often an effect that is played over the character.
    [[nodiscard]] bool mayBeEffect() const
    {
        return move >= 0 && std::ranges::all_of(words, [](const QString& word) {
                   return moveOf(word) == Move::None || moveOf(word) == Move::Other;
               });
    }
};

/// Clips that may be one character's: they lie together on disk, and their names begin alike.
struct Subject {
    /// The words of its folder's or file's name, then those that the clips' names begin with.
    QStringList words;
    QList<Member> members;
};

/// The file that holds all of a character's clips, or else the folder.
QString homeOf(const SourceArt& art)
{
    const QString& path = art.source.path;
    const QString name = path.section(u'/', -1).section(u'.', 0, 0);
    const bool isOneMove = indexOfMove(wordsInName(name)) >= 0 && art.content.clips.size() <= 1;
    QString home = art.content.kind == SourceKind::Sheet || isOneMove ? folderAbove(path) : path;
    // As in hero/attack/left.
    for (const int depth : {2, 1}) {
        if (isOnlyMoves(home.section(u'/', -depth, -depth)))
            home = home.section(u'/', 0, -depth - 1);
    }
    return home;
}

/// The length of the longest of `subjects` that the words begin with, or -1.
qsizetype longestSubject(const QStringList& words, const QSet<QStringList>& subjects)
{
    qsizetype length = words.size();
    while (length >= 0 && !subjects.contains(words.first(length)))
        --length;
    return length;
}

/// Groups clips by the words before their move. Words that come before an idle or a walk are preferred, so
/// `wall jump` goes with `idle`, and `bat_attack` with `bat_idle`.
QList<Subject> subjectsOf(const QString& home, const QList<Member>& members, const QList<Clip>& clips)
{
    QSet<QStringList> mainSubjects;
    QSet<QStringList> lesserSubjects;
    for (const Member& member : members) {
        if (member.move >= 0)
            (member.does(Move::Rest) || member.does(Move::Gait) ? mainSubjects : lesserSubjects)
                .insert(member.words.first(member.move));
    }
    QMap<QStringList, Subject> subjects;
    for (Member member : members) {
        member.ownFrom = longestSubject(member.words, mainSubjects);
        if (member.ownFrom < 0)
            member.ownFrom = longestSubject(member.words, lesserSubjects);
        if (member.ownFrom < 0)
            member.ownFrom = wordsInName(folderAbove(clips[member.index].name)).size();
        const QStringList subjectWords = member.words.first(member.ownFrom);
        Subject& subject = subjects[subjectWords];
        if (subject.members.isEmpty())
            subject.words = wordsInName(home.section(u'/', -1)) + subjectWords;
        subject.members.append(member);
    }
    return subjects.values();
}

class SubjectJudge {
public:
    SubjectJudge(const Subject& subject, const QList<Clip>& clips, const Art& art)
        : m_subject(subject), m_clips(clips), m_art(art)
    {
        for (const Member& member : subject.members) {
            if (member.move < 0 || objectIn(member) >= 0)
                continue;
            m_moves.append(member);
            if (!member.mayBeEffect())
                m_sizes.insert(sizeOf(member));
        }
    }

    /// The clips that are the character's for certain.
    [[nodiscard]] const QList<Member>& moves() const { return m_moves; }

    /// The chosen clips that stand, in groups that stand together.
    [[nodiscard]] QList<QList<Id>> standing() const
    {
        const auto any = [this](Move move) {
            return std::ranges::any_of(m_moves, [&](const Member& it) { return it.does(move); });
        };
        if (std::ranges::any_of(m_subject.words, namesObject) && !any(Move::Gait) &&
            !(any(Move::Rest) && any(Move::Action)))
            return {};
        const auto hasFeet = [this](const Member& member) {
            const Silhouette shape = Silhouette::of(framesOf(member));
            return shape.restsLow || (shape.isUpright && !member.does(Move::Other));
        };
        if (!any(Move::Gait) && !any(Move::Action) && !std::ranges::any_of(m_moves, hasFeet))
            return standingBySilhouette();
        QList<Id> ids;
        for (const Member& member : m_subject.members) {
            if (member.isChosen && belongs(member))
                ids.append(m_clips[member.index].id);
        }
        return {ids};
    }

private:
    /// The place of the first of its own words that names an object, or -1.
    static qsizetype objectIn(const Member& member)
    {
        const auto found =
            std::find_if(member.words.begin() + member.ownFrom, member.words.end(), namesObject);
        return found != member.words.end() ? found - member.words.begin() : -1;
    }

    [[nodiscard]] QSize sizeOf(const Member& member) const
    {
        return frameSizeOf(m_clips[member.index].keys.first(), m_art);
    }

    [[nodiscard]] QList<const FrameImage*> framesOf(const Member& member) const
    {
        QList<const FrameImage*> images;
        for (const Key& key : m_clips[member.index].keys) {
            if (const Frame* frame = m_art.frame(key.frame); frame != nullptr && !frame->image.isBlank())
                images.append(&frame->image);
        }
        return images;
    }

    [[nodiscard]] bool belongs(const Member& member) const
    {
        const bool sharesCanvas = m_sizes.contains(sizeOf(member));
        // throw_bomb is the character's, and bomb_hit is not.
        if (const qsizetype object = objectIn(member); object >= 0)
            return member.move >= 0 && member.move < object && sharesCanvas;
        if (member.mayBeEffect() && !sharesCanvas && !m_sizes.isEmpty()) {
            const Silhouette shape = Silhouette::of(framesOf(member));
            return shape.restsLow || (shape.isUpright && shape.hasFloor);
        }
        if (member.move >= 0 || member.ownFrom == member.words.size())
            return true;
        const QList<const FrameImage*> frames = framesOf(member);
        const Silhouette shape = Silhouette::of(frames);
        return shape.isUpright &&
               (sharesCanvas || shape.restsLow || frames.first()->pixels.size() == frames.first()->size);
    }

    /// With no moves to go by, each source is judged alone.
    [[nodiscard]] QList<QList<Id>> standingBySilhouette() const
    {
        QHash<const SourceArt*, QList<Member>> bySource;
        for (const Member& member : m_subject.members) {
            if (member.isChosen && objectIn(member) < 0)
                bySource[member.source].append(member);
        }
        QList<QList<Id>> groups;
        for (const QList<Member>& members : std::as_const(bySource)) {
            QList<const FrameImage*> frames;
            QList<Id> ids;
            for (const Member& member : members) {
                frames += framesOf(member);
                ids.append(m_clips[member.index].id);
            }
            const Silhouette shape = Silhouette::of(frames);
            const bool isNamed = std::ranges::any_of(m_subject.words + members.first().words, namesCharacter);
            // A sheet mostly begins with its idle.
            const bool isPlanted = shape.isPlanted || Silhouette::of(frames.mid(0, 6)).isPlanted;
            if (shape.isUpright && (isNamed || isPlanted || (shape.restsLow && shape.hasFloor)))
                groups.append(ids);
        }
        return groups;
    }

    const Subject& m_subject;
    const QList<Clip>& m_clips;
    const Art& m_art;
    QList<Member> m_moves;
    QSet<QSize> m_sizes;
};

/// Among very many names, a few are moves by chance.
bool areTiles(const QList<Member>& members)
{
    constexpr qsizetype fewestTiles = 256;
    const auto moves = std::ranges::count_if(members, [](const Member& it) { return it.move >= 0; });
    return members.size() >= fewestTiles && 4 * moves < members.size();
}

QStringList tellingWordsOf(const QString& name)
{
    QStringList words = wordsInName(name);
    words.removeIf([](const QString& word) { return moveOf(word) == Move::None && !namesObject(word); });
    return words;
}

QList<Subject> subjectsAmong(const QList<Clip>& clips, const QSet<Id>& chosen, const Art& art,
                             Standing standing)
{
    QMap<QString, QList<Member>> byHome;
    QHash<const SourceArt*, QString> homes;
    for (qsizetype index = 0; index < clips.size(); ++index) {
        const Clip& clip = clips[index];
        const Frame* frame = clip.keys.isEmpty() ? nullptr : art.frame(clip.keys.first().frame);
        if (frame == nullptr)
            continue;
        const SourceArt* source = art.source(art.sourceOf(frame->name));
        const bool isChosen = chosen.contains(clip.id);
        const bool isGiven = source->content.cuts[frame - source->frames.constData()].pivot.has_value();
        // With Standing::All the feet are measured anew, so other clips do not serve as models.
        if (standing == Standing::All ? !isChosen : isChosen && isGiven)
            continue;
        if (!homes.contains(source))
            homes.insert(source, homeOf(*source));
        QStringList words = wordsInName(clip.name);
        // A folder's only clip has the folder's name, and its files may say more.
        if (source->content.kind == SourceKind::Folder && indexOfMove(words) < 0)
            words += tellingWordsOf(frame->origin.entry);
        byHome[homes[source]].append({index, isChosen, source, words, indexOfMove(words)});
    }
    QList<Subject> subjects;
    for (auto home = byHome.cbegin(); home != byHome.cend(); ++home) {
        if (std::ranges::any_of(*home, &Member::isChosen) && (standing == Standing::All || !areTiles(*home)))
            subjects += subjectsOf(home.key(), *home, clips);
    }
    return subjects;
}

/// Clips with no move in their names may be any figure's, so only those of one source stand together.
QList<QList<Id>> everyGroupOf(const Subject& subject, const QList<Clip>& clips)
{
    const bool hasMoves = std::ranges::any_of(subject.members, [](const Member& it) { return it.move >= 0; });
    QHash<const SourceArt*, QList<Id>> groups;
    for (const Member& member : subject.members)
        groups[hasMoves ? nullptr : member.source].append(clips[member.index].id);
    return groups.values();
}

} // namespace

QList<Id> standOnFeet(QList<Clip>& clips, const QList<Id>& chosen, const Art& art, Standing standing)
{
    const QList<Clip> before = clips;
    QList<Id> stood;
    for (const Subject& subject : subjectsAmong(before, {chosen.begin(), chosen.end()}, art, standing)) {
        const SubjectJudge judge(subject, before, art);
        QList<Clip> models;
        for (const Member& member : judge.moves()) {
            if (!member.isChosen)
                models.append(before[member.index]);
        }
        for (const QList<Id>& group :
             standing == Standing::All ? everyGroupOf(subject, before) : judge.standing()) {
            anchorAtFeet(clips, group, art, models);
            stood += group;
        }
    }
    return stood;
}

} // namespace cel
