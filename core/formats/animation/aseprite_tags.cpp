#include "formats/animation/aseprite_tags.h"

#include "base/input_limits.h"

namespace cel::aseprite {
namespace {

constexpr qint64 maxUnrolledKeys = 4096;
/// Slices multiply with frames, so a small file could ask for any number.
constexpr qint64 maxBoxes = 1'000'000;

Place placeOf(const Tag& tag, const Place& file)
{
    return file.inside(fill(Tr::tr("tag \"%1\""), tag.name));
}

Place placeOf(const Slice& slice, const Place& file)
{
    return file.inside(fill(Tr::tr("slice \"%1\""), slice.name));
}

QList<KeyHint> readable(QList<KeyHint> keys)
{
    keys.removeIf([](const KeyHint& key) { return key.cut < 0; });
    return keys;
}

/// The keys of one way through the tag.
QList<KeyHint> passOf(const Tag& tag, const QList<KeyHint>& frames, const Place& place,
                      Diagnostics& diagnostics)
{
    const auto warn = [&](const QString& pattern) {
        diagnostics.warn(place, fill(pattern, tag.from, tag.to, frames.size() - 1));
    };
    if (tag.from < 0 || tag.from > tag.to || tag.from >= frames.size()) {
        warn(Tr::tr("it runs from frame %1 to %2, but the frames are 0 to %3, so it is left out"));
        return {};
    }
    if (tag.to >= frames.size())
        warn(Tr::tr("it runs from frame %1 to %2, but the frames are 0 to %3, so it ends at the last"));
    QList<KeyHint> keys = readable(frames.mid(tag.from, qsizetype{tag.to} - tag.from + 1));
    if (tag.reverse)
        std::reverse(keys.begin(), keys.end());
    return keys;
}

QList<KeyHint> unrolled(const Tag& tag, QList<KeyHint> pass)
{
    const bool turns = tag.pingPong && pass.size() > 1;
    QList<KeyHint> keys = pass;
    for (int played = 1; played < tag.repeat; ++played) {
        if (turns)
            std::reverse(pass.begin(), pass.end());
        // The frame at a turn is shown once.
        keys += pass.sliced(turns ? 1 : 0);
    }
    return keys;
}

ClipHint clipOf(const Tag& tag, const QList<KeyHint>& pass, const Place& place, Diagnostics& diagnostics)
{
    const bool tooLong = tag.repeat > 1 && tag.repeat * pass.size() > maxUnrolledKeys;
    if (tag.repeat > 0 && !tooLong)
        return {.name = tag.name, .keys = unrolled(tag, pass), .wrap = Wrap::Once};
    if (tooLong)
        diagnostics.warn(place, fill(Tr::tr("%1 repeats would take over %2 keys, so it repeats for ever"),
                                     tag.repeat, maxUnrolledKeys));
    return {.name = tag.name, .keys = pass, .wrap = tag.pingPong ? Wrap::PingPong : Wrap::Loop};
}

QList<ClipHint> clipsOf(const Timeline& timeline, const Place& file, Diagnostics& diagnostics)
{
    QList<ClipHint> clips;
    qint64 keyCount = 0;
    for (const Tag& tag : timeline.tags) {
        const Place place = placeOf(tag, file);
        if (keyCount > maxKeys || clips.size() == maxClips) {
            diagnostics.error(place, keyCount > maxKeys ? tooManyKeys() : tooManyClips());
            break;
        }
        const QList<KeyHint> pass = passOf(tag, timeline.frames, place, diagnostics);
        if (!pass.isEmpty())
            keyCount += clips.emplace_back(clipOf(tag, pass, place, diagnostics)).keys.size();
    }
    if (clips.isEmpty())
        clips.append(ClipHint{.name = {}, .keys = readable(timeline.frames)});
    return clips;
}

/// Returns whether a pivot had to give way to that of an earlier slice.
bool applySlice(Slice slice, const QList<KeyHint>& frames, QList<Cut>& cuts)
{
    std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
    bool pivotLost = false;
    SliceKey key;
    auto next = slice.keys.cbegin();
    for (qsizetype frame = 0; frame < frames.size(); ++frame) {
        while (next != slice.keys.cend() && next->frame <= frame)
            key = *next++;
        if (key.bounds.isEmpty() || frames[frame].cut < 0)
            continue;
        Cut& cut = cuts[frames[frame].cut];
        cut.boxes.append(Box{slice.name.isEmpty() ? "slice" : slice.name, key.bounds});
        if (!key.pivot || cut.image.size.isEmpty())
            continue;
        const QPointF pixels = key.bounds.topLeft() + *key.pivot;
        pivotLost = pivotLost || cut.pivot.has_value();
        cut.pivot = cut.pivot.value_or(
            QPointF(pixels.x() / cut.image.size.width(), pixels.y() / cut.image.size.height()));
    }
    return pivotLost;
}

} // namespace

void applyTimeline(const Timeline& timeline, SourceContent& content, const Place& file,
                   Diagnostics& diagnostics)
{
    if (readable(timeline.frames).isEmpty())
        return;
    content.clips = clipsOf(timeline, file, diagnostics);
    if (timeline.hasUserData)
        diagnostics.note(file, Tr::tr("the user data of tags, layers, cels and slices is not imported"));
    if (timeline.slices.size() * timeline.frames.size() > maxBoxes) {
        diagnostics.error(file,
                          fill(Tr::tr("the slices would make more boxes than the limit of %1"), maxBoxes));
        return;
    }
    for (const Slice& slice : timeline.slices) {
        if (applySlice(slice, timeline.frames, content.cuts))
            diagnostics.note(placeOf(slice, file),
                             Tr::tr("its pivot is not used where an earlier one already gives the anchor"));
        if (slice.isNinePatch)
            diagnostics.note(placeOf(slice, file), Tr::tr("its nine-patch centre is not imported"));
    }
}

} // namespace cel::aseprite
