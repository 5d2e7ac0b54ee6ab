#include "import/source_clips.h"

#include "base/unique_names.h"
#include "import/clip_proposal.h"
#include "model/edits.h"

#include <cmath>

namespace cel {
namespace {

QString ownNameOf(const SourceArt& art)
{
    return art.source.name.section(u'/', -1);
}

Anchor anchorOf(const Cut& cut)
{
    if (!cut.pivot)
        return {};
    const QPointF halves = *cut.pivot * 2;
    if (QRectF(0, 0, 2, 2).contains(halves) && halves == halves.toPoint())
        return {static_cast<Anchor::Kind>(halves.toPoint().y() * 3 + halves.toPoint().x())};
    const auto pixels = [](double share, int side) { return std::round(share * side * 100) / 100; };
    return Anchor::at(
        {pixels(cut.pivot->x(), cut.image.size.width()), pixels(cut.pivot->y(), cut.image.size.height())});
}

/// If every key has the same value, clears it from them all and returns it.
template <class Value>
Value hoist(QList<Key>& keys, Value Key::*member)
{
    const Value first = keys.constFirst().*member;
    if (std::any_of(keys.cbegin(), keys.cend(), [&](const Key& key) { return key.*member != first; }))
        return {};
    for (Key& key : keys)
        key.*member = {};
    return first;
}

/// The most usual of the keys' own times, if they all have one, which it clears from those that have it.
std::optional<Pace> hoistUsualTime(QList<Key>& keys)
{
    QMap<double, int> counts;
    for (const Key& key : std::as_const(keys)) {
        if (!key.pace)
            return std::nullopt;
        ++counts[key.pace->value];
    }
    const Pace usual{Pace::Unit::Ms, std::max_element(counts.cbegin(), counts.cend()).key()};
    for (Key& key : keys) {
        if (key.pace == usual)
            key.pace.reset();
    }
    return usual;
}

QList<ClipHint> hintsOf(const SourceArt& art)
{
    if (art.content.kind == SourceKind::Sheet)
        return clipsByRow(art);
    if (!art.content.clips.isEmpty())
        return art.content.clips;
    QStringList names;
    for (const Cut& cut : art.content.cuts)
        names.append(cut.origin.entry);
    QList<ClipHint> clips = proposeClips(names);
    if (art.content.kind == SourceKind::Folder)
        dropSharedPrefix(clips);
    if (art.content.kind == SourceKind::Folder && clips.size() == 1)
        clips.first().name.clear();
    return clips;
}

} // namespace

QList<ClipHint> clipsByRow(const SourceArt& sheet)
{
    QList<ClipHint> clips;
    int rowBottom = 0;
    for (qsizetype index = 0; index < sheet.frames.size(); ++index) {
        const QRect rect = sheet.frames[index].origin.rect;
        // A single column is a strip too.
        const bool startsRow =
            index == 0 || (sheet.content.grid.columns != 1 && rect.center().y() > rowBottom);
        if (startsRow)
            clips.append({ownNameOf(sheet) + "_row" + QString::number(clips.size())});
        rowBottom = startsRow ? rect.bottom() : std::max(rowBottom, rect.bottom());
        clips.last().keys.append(KeyHint{index});
    }
    if (clips.size() == 1)
        clips.first().name = ownNameOf(sheet);
    return clips;
}

Clip clipOf(const ClipHint& hint, const SourceArt& art)
{
    Clip clip{.name = hint.name.isEmpty() ? ownNameOf(art) : hint.name,
              .wrap = hint.wrap.value_or(Wrap::Loop),
              .anchor = anchorOf(art.content.cuts[hint.keys.first().cut])};
    for (const KeyHint& given : hint.keys) {
        const Cut& cut = art.content.cuts[given.cut];
        Key key{.frame = art.frames[given.cut].name,
                .hold = given.hold,
                .flip = given.flip,
                .events = given.events,
                .points = cut.points,
                .boxes = cut.boxes};
        if (given.ms)
            key.pace = Pace{Pace::Unit::Ms, *given.ms};
        if (anchorOf(cut) != clip.anchor)
            key.anchor = anchorOf(cut);
        clip.keys.append(key);
    }
    clip.pace = hoistUsualTime(clip.keys).value_or(hint.pace.value_or(Pace()));
    clip.points = hoist(clip.keys, &Key::points);
    clip.boxes = hoist(clip.keys, &Key::boxes);
    return clip;
}

QList<Clip> clipsOf(const SourceArt& art)
{
    QList<Clip> clips;
    UniqueNames names;
    for (const ClipHint& hint : hintsOf(art)) {
        Clip& clip = clips.emplace_back(clipOf(hint, art));
        clip.name = names.take(clip.name);
    }
    return clips;
}

QList<Clip> tagsOf(const SourceArt& art)
{
    QList<Clip> tags = clipsOf(art);
    std::transform(tags.begin(), tags.end(), tags.begin(), withoutIds);
    return tags;
}

} // namespace cel
