#include "readers/animation/aseprite_tracks.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace cel::aseprite {
namespace {

// Past these, names are not gone by.
constexpr qint64 maxSlots = 1'000'000;        ///< The frames of all tracks, with their gaps.
constexpr qint64 maxComparisons = 10'000'000; ///< Of a name with a tag.

/// A name such as `hero (hat) #run 3.aseprite`, taken apart.
struct Sample {
    KeyHint key;
    QString series;          ///< `hero (hat)`; until takeOutTags(), with the tag.
    int number = 0;          ///< Its place in its series, if the name has none.
    bool isStandard = false; ///< Named as Aseprite does by default, which counts from 0.
    QString tag{};
};
using Samples = QList<Sample>;

QString withoutSeparatorsAtEnds(QString text)
{
    static const QRegularExpression ends(R"(^[\s_\-.:/#]+|[\s_\-.:/#]+$)");
    return text.remove(ends);
}

Samples samplesOf(const QList<KeyHint>& keys, const QStringList& names)
{
    static const QRegularExpression extension(R"(\.[A-Za-z]\w{1,7}$)");
    static const QRegularExpression number(R"((?<!\d)\d{1,5}$)");
    static const QRegularExpression endsInTag(R"( #\S*[^\s\d]\d+\.ase(prite)?$)");
    static const QRegularExpression standard(R"( (0|[1-9]\d*)\.ase(prite)?$)");
    Samples samples;
    QHash<QString, int> counts;
    for (const QString& name : names) {
        const QString stem = QString(name).remove(extension);
        const QString digits = name.contains(endsInTag) ? QString() : number.match(stem).captured();
        const QString series = stem.chopped(digits.size());
        samples.append({keys[samples.size()], series, digits.isEmpty() ? counts[series]++ : digits.toInt(),
                        name.contains(standard)});
    }
    return samples;
}

/// Where `word` last stands in `text` with no letter or digit against it, or -1.
qsizetype placeOfWord(const QString& word, const QString& text)
{
    const auto isBreak = [&](qsizetype at) {
        return at < 0 || at >= text.size() || !text[at].isLetterOrNumber();
    };
    for (qsizetype at = text.lastIndexOf(word); at >= 0; at = at > 0 ? text.lastIndexOf(word, at - 1) : -1) {
        if (isBreak(at - 1) && isBreak(at + word.size()))
            return at;
    }
    return -1;
}

int lastTaggedFrame(const QList<Tag>& tags)
{
    return tags.isEmpty() ? -1 : std::ranges::max(tags, {}, &Tag::to).to;
}

/// Moves the name of a tag from each sample's series to its `tag`.
void takeOutTags(Samples& samples, QList<Tag> tags)
{
    std::ranges::stable_sort(tags, std::greater(), [](const Tag& tag) { return tag.name.size(); });
    Samples taken = samples;
    QSet<QString> found;
    bool isMarked = false;
    for (Sample& sample : taken) {
        // What is in brackets is a layer's name, and what follows a # is a tag's.
        const qsizetype mark = sample.series.indexOf(u" #");
        const qsizetype start = (mark >= 0 ? mark : sample.series.lastIndexOf(u')')) + 1;
        const QString end = sample.series.sliced(start);
        const auto tag = std::ranges::find_if(std::as_const(tags), [&](const Tag& it) {
            return !it.name.isEmpty() && placeOfWord(it.name, end) >= 0;
        });
        if (tag != tags.cend()) {
            isMarked = isMarked || end.contains(u'#' + tag->name);
            sample.tag = tag->name;
            sample.series.remove(start + placeOfWord(tag->name, end), tag->name.size());
        }
        found.insert(sample.tag);
    }
    // One word in every name is the sprite's title, even if a tag has it too, unless frames are lacking.
    const bool isOneTagOfSeveral =
        samples.size() <= lastTaggedFrame(tags) && !samples.constFirst().isStandard;
    if (isMarked || found.size() > 1 || isOneTagOfSeveral)
        samples = taken;
}

/// In the order in which the series begin.
QList<Samples> bySeries(const Samples& samples)
{
    QList<Samples> groups;
    QHash<QString, qsizetype> places;
    for (Sample sample : samples) {
        sample.series = withoutSeparatorsAtEnds(sample.series);
        if (!places.contains(sample.series)) {
            places.insert(sample.series, groups.size());
            groups.emplace_back();
        }
        groups[places.value(sample.series)].append(sample);
    }
    return groups;
}

/// Each sprite's tags are listed from its first frame on, and the longer of two that begin together first.
QList<QList<Tag>> tagsBySprite(const QList<Tag>& tags, bool mayBeginTogether)
{
    QList<QList<Tag>> sprites;
    for (const Tag& tag : tags) {
        const Tag* last = sprites.isEmpty() ? nullptr : &sprites.constLast().constLast();
        const bool follows =
            last != nullptr &&
            (tag.from > last->from || (mayBeginTogether && tag.from == last->from && tag.to < last->to));
        if (!follows)
            sprites.emplace_back();
        sprites.last().append(tag);
    }
    return sprites;
}

bool numbersRise(const Samples& samples)
{
    return std::ranges::adjacent_find(samples, std::greater_equal(), &Sample::number) == samples.end();
}

bool isInItsTag(const Sample& sample, qsizetype frame, const QList<Tag>& tags)
{
    return sample.tag.isEmpty() || std::ranges::any_of(tags, [&](const Tag& tag) {
               return tag.name == sample.tag && tag.from <= frame && frame <= tag.to;
           });
}

/// Whether the list's own order is the one that the tags count.
bool isComplete(const Samples& samples, const QList<Tag>& tags)
{
    const qsizetype tagged = lastTaggedFrame(tags) + qsizetype{1};
    if (std::ranges::any_of(samples, [](const Sample& sample) { return !sample.tag.isEmpty(); })) {
        qsizetype frame = 0;
        return samples.size() >= tagged &&
               std::ranges::all_of(samples, [&](const Sample& it) { return isInItsTag(it, frame++, tags); });
    }
    if (!numbersRise(samples))
        return true;
    const Sample& first = samples.first();
    const bool hasGaps = samples.last().number - first.number >= samples.size();
    if (first.isStandard)
        return !hasGaps && (first.number == 0 || (first.number == 1 && samples.size() == tagged));
    if (hasGaps)
        return samples.size() == tagged;
    // Other names may count from anywhere.
    return samples.size() >= tagged;
}

/// The sprite's frame that each sample shows.
QList<qint64> framesShownBy(const Samples& samples, const QList<Tag>& tags)
{
    const auto [least, most] = std::ranges::minmax(samples, {}, &Sample::number);
    const bool countsInTags = !numbersRise(samples) || !std::ranges::all_of(samples, [&](const Sample& it) {
        return isInItsTag(it, it.number, tags);
    });
    const bool mayCountFromOne = least.number > 0 && !least.isStandard;
    const int base = mayCountFromOne && (countsInTags || most.number == lastTaggedFrame(tags) + 1) ? 1 : 0;
    QList<qint64> frames;
    QSet<qint64> taken;
    for (const Sample& sample : samples) {
        qint64 frame = sample.number - base;
        // Two tags may have one name.
        for (const Tag& tag : tags) {
            if (!countsInTags || sample.tag.isEmpty() || tag.name != sample.tag)
                continue;
            frame = qint64{std::max(tag.from, 0)} + sample.number - base;
            if (!taken.contains(frame))
                break;
        }
        frames.append(frame);
        taken.insert(frame);
    }
    return frames;
}

/// `room` is the most frames that it may have.
Track trackOf(const Samples& samples, const QList<Tag>& tags, qint64 room)
{
    Track track{.name = samples.first().series, .tags = tags};
    const QList<qint64> frames = isComplete(samples, tags) ? QList<qint64>() : framesShownBy(samples, tags);
    const qint64 last =
        frames.isEmpty() ? room : std::max<qint64>(std::ranges::max(frames), lastTaggedFrame(tags));
    if (last >= room) {
        std::ranges::transform(samples, std::back_inserter(track.frames), &Sample::key);
        return track;
    }
    track.frames.fill(KeyHint{-1}, last + 1);
    for (qsizetype index = 0; index < samples.size(); ++index) {
        // Tags that overlap export a frame once each.
        if (KeyHint& frame = track.frames[frames[index]]; frame.cut < 0)
            frame = samples[index].key;
    }
    return track;
}

/// `hero (body)` and `hero (hat)` become `body` and `hat`.
void shortenNames(QList<Track>& tracks)
{
    static const QRegularExpression breaks(R"([\s_\-.:/#(])");
    const QString first = tracks.constFirst().name;
    qsizetype shared = 0;
    for (const QRegularExpressionMatch& match : breaks.globalMatch(first)) {
        const QString start = first.first(match.capturedEnd());
        if (std::ranges::all_of(tracks, [&](const Track& track) { return track.name.startsWith(start); }))
            shared = start.size();
        if (match.captured() == u"(")
            break;
    }
    for (Track& track : tracks) {
        const bool isInBrackets = shared > 0 && first[shared - 1] == u'(' && track.name.endsWith(u')');
        track.name = track.name.sliced(shared).chopped(isInBrackets ? 1 : 0);
    }
}

bool areLayers(const QList<Samples>& groups)
{
    static const QRegularExpression layer(R"( \((?!\d+\)).*\)$)");
    return std::ranges::all_of(groups, [](const Samples& it) { return it.first().series.contains(layer); });
}

/// Whether each series has the tags to itself, or else the tags count through them all.
bool runSideBySide(const QList<Samples>& groups, const Samples& samples, const QList<Tag>& tags)
{
    if (areLayers(groups))
        return true;
    const auto holdsTags = [&](const Samples& group) {
        return std::max<qsizetype>(group.size() - 1, group.last().number) >= lastTaggedFrame(tags) &&
               (group.size() > 1 || !tags.isEmpty());
    };
    const bool listsEveryTaggedFrameOnce = samples.size() == lastTaggedFrame(tags) + 1;
    return !numbersRise(samples) && !listsEveryTaggedFrameOnce && std::ranges::any_of(groups, holdsTags);
}

} // namespace

QList<Track> tracksOf(const Track& listed, const QStringList& names)
{
    if (names.isEmpty() || names.size() * listed.tags.size() > maxComparisons)
        return {listed};
    Samples samples = samplesOf(listed.frames, names);
    QList<Samples> groups = bySeries(samples);
    QList<QList<Tag>> tags = tagsBySprite(listed.tags, true);
    if (tags.size() < groups.size() && samples.constFirst().isStandard)
        tags = tagsBySprite(listed.tags, false);
    const auto hasTagMark = [](const Sample& sample) { return sample.series.contains(u" #"); };
    const bool areSprites = groups.size() > 1 && groups.size() == tags.size() && !areLayers(groups) &&
                            !numbersRise(samples) && std::ranges::none_of(samples, hasTagMark);
    if (!areSprites) {
        takeOutTags(samples, listed.tags);
        groups = bySeries(samples);
        if (groups.size() > 1 && !runSideBySide(groups, samples, listed.tags))
            groups = {samples};
        tags.fill(listed.tags, groups.size());
    }
    QList<Track> tracks;
    for (const Samples& group : std::as_const(groups))
        tracks.append(trackOf(group, tags[tracks.size()], maxSlots / groups.size()));
    if (tracks.size() == 1)
        tracks.first().name.clear();
    else
        shortenNames(tracks);
    return tracks;
}

} // namespace cel::aseprite
