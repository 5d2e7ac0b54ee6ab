#include "document/mark_clipboard.h"

#include "art/anchor_edits.h"
#include "document/key_clipboard.h"
#include "document/key_for_key.h"
#include "document/selected_clips.h"
#include "model/edits.h"
#include "model/mark_edits.h"

namespace cel {
namespace {

/// With at most one point or box, measured from the anchor.
Key markAlone(const Clip& clip, const Key& key, const Mark& mark, const Art& art)
{
    const QPointF anchor = anchorOf(key, clip, art);
    Key alone{.frame = key.frame};
    if (const Point* point = findPoint(clip, key, mark))
        alone.points.emplace_back(*point).position -= anchor;
    if (const Box* box = findBox(clip, key, mark))
        alone.boxes.emplace_back(*box).rect.translate(-anchor);
    return alone;
}

/// `alone` is from markAlone(). Returns the mark as key `index` then has it.
Mark putMark(const Key& alone, Clip& clip, qsizetype index, bool onWholeClip, const Art& art)
{
    const QPointF anchor = anchorOf(clip.keys.at(index), clip, art);
    if (!alone.points.isEmpty()) {
        Point point = alone.points.first();
        point.position += anchor;
        if (onWholeClip)
            putPointOnClip(clip, point);
        else
            putPoint(clip.keys[index], point);
        return {Mark::Kind::Point, point.name};
    }
    if (alone.boxes.isEmpty())
        return {};
    Box box = alone.boxes.first();
    box.rect.translate(anchor);
    if (onWholeClip)
        addBoxToClip(clip, box);
    else if (!shownShapes(clip.boxes, clip.keys.at(index).boxes).contains(box))
        addBox(clip, index, box);
    return markOf(clip, clip.keys.at(index), box);
}

/// Returns the mark as the first of the keys that got it has it.
Mark putOnKeys(const QList<Key>& copied, Clip& clip, const QList<Id>& selected, const Art& art)
{
    const qsizetype first = indexOfId(clip.keys, selected.first());
    const qsizetype count =
        copied.size() > 1 ? std::min(copied.size(), clip.keys.size() - first) : selected.size();
    Mark mark;
    for (qsizetype nth = count - 1; nth >= 0; --nth) {
        const qsizetype index = copied.size() > 1 ? first + nth : indexOfId(clip.keys, selected[nth]);
        if (const Mark put = putMark(copied[nth % copied.size()], clip, index, false, art))
            mark = put;
    }
    return mark;
}

} // namespace

QByteArray copySelectedMark(const Project& project, const Art& art, const Selection& selection)
{
    const Clip& clip = *findById(project.clips, selection.clip);
    Clip part{.name = clip.name};
    bool isKeysOwn = false;
    for (const Key& key : clip.keys) {
        if (selection.keys.contains(key.id) && (!part.keys.isEmpty() || shows(clip, key, selection.mark))) {
            part.keys.append(markAlone(clip, key, selection.mark, art));
            isKeysOwn |= owns(key, selection.mark);
        }
    }
    if (!isKeysOwn && !part.keys.isEmpty()) {
        part.points = part.keys.constFirst().points;
        part.boxes = part.keys.constFirst().boxes;
        part.keys.clear();
    }
    Project parcel;
    parcel.clips = {part};
    if (const MarkStyle* style = findNamed(project.marks, selection.mark.name);
        style != nullptr && style->color)
        parcel.marks = {{style->name, style->color}};
    return packParcel(parcel);
}

bool pasteMark(Project& project, const Art& art, Selection& selection, const QByteArray& copied)
{
    const std::optional<Project> parcel = unpackParcel(copied);
    if (!parcel || selection.keys.isEmpty())
        return false;
    const Clip& from = parcel->clips.first();
    const Key whole = from.keys.value(0, {.points = from.points, .boxes = from.boxes});
    const Selection before = selection;
    editEach(project, reachOfClips(project, before, art), [&](Clip& clip, const ClipReach&) {
        if (clip.id != before.clip)
            putMark(whole, clip, 0, true, art);
        else if (from.keys.isEmpty() || before.clips.size() > 1)
            selection.mark = putMark(whole, clip, indexOfId(clip.keys, before.keys.first()), true, art);
        else
            selection.mark = putOnKeys(from.keys, clip, before.keys, art);
    });
    for (const MarkStyle& style : parcel->marks) {
        if (findNamed(project.marks, style.name) == nullptr)
            project.marks.append(style);
    }
    return static_cast<bool>(selection.mark);
}

QByteArray copyCues(const Project& project, const QList<Cue>& cues)
{
    Project parcel;
    parcel.clips = {{.name = "events", .keys = {{.frame = "none", .events = cues}}}};
    parcel.events = project.events;
    parcel.events.removeIf([&](const Event& event) { return findNamed(cues, event.name) == nullptr; });
    return packParcel(parcel);
}

bool pasteCues(Project& project, const Selection& selection, const QByteArray& copied)
{
    const std::optional<Project> parcel = unpackParcel(copied);
    const QList<Cue> cues = parcel ? parcel->clips.first().keys.value(0).events : QList<Cue>();
    if (cues.isEmpty() || selection.keys.isEmpty())
        return false;
    editSameKeys(project, selection,
                 [&](Clip& clip, qsizetype key) { addMissingCues(clip.keys[key], cues); });
    adoptSounds(project, *parcel);
    return true;
}

} // namespace cel
