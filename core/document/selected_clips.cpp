#include "document/selected_clips.h"

#include "art/anchor_edits.h"
#include "model/edits.h"
#include "model/mark_edits.h"

namespace cel {

QList<const Clip*> selectedClips(const Project& project, const Selection& selection)
{
    const QSet<Id> selected(selection.clips.begin(), selection.clips.end());
    QList<const Clip*> clips;
    for (const Clip& clip : project.clips) {
        if (clip.id == selection.clip)
            clips.prepend(&clip);
        else if (selected.contains(clip.id))
            clips.append(&clip);
    }
    return clips;
}

QList<ClipReach> reachOfClips(const Project& project, const Selection& selection, const Art& art)
{
    const QList<const Clip*> clips = selectedClips(project, selection);
    const Key* shownKey = clips.isEmpty() ? nullptr : findById(clips.first()->keys, selection.keys.value(0));
    if (shownKey == nullptr)
        return {};
    const QPointF origin = anchorOf(*shownKey, *clips.first(), art);
    QList<ClipReach> reaches{{selection.clip, idsOf(clips.first()->keys), {}}};
    for (const Clip* clip : clips.sliced(1)) {
        if (!clip->keys.isEmpty())
            reaches.append({clip->id, idsOf(clip->keys), anchorOf(clip->keys.first(), *clip, art) - origin});
    }
    return reaches;
}

bool isMarkShared(const Project& project, const Selection& selection)
{
    if (selection.clips.size() < 2)
        return false;
    const Clip& clip = *findById(project.clips, selection.clip);
    return std::ranges::all_of(clip.keys, [&](const Key& key) {
        return !selection.keys.contains(key.id) ||
               (shows(clip, key, selection.mark) && !owns(key, selection.mark));
    });
}

QList<ClipReach> reachOfMark(const Project& project, const Selection& selection, const Art& art)
{
    return isMarkShared(project, selection) ? reachOfClips(project, selection, art)
                                            : QList<ClipReach>{{selection.clip, selection.keys, {}}};
}

void editEach(Project& project, const QList<ClipReach>& reaches,
              const std::function<void(Clip&, const ClipReach&)>& change)
{
    for (const ClipReach& reach : reaches)
        modify(project.clips, reach.clip, [&](Clip& clip) { change(clip, reach); });
}

void moveAnchors(Project& project, const Selection& selection, qsizetype shownKey, const Art& art,
                 QPointF delta, bool keysAlone)
{
    bool movesClips = false;
    editEach(project, reachOfClips(project, selection, art), [&](Clip& clip, const ClipReach& reach) {
        if (clip.id == selection.clip) {
            const Anchor before = clip.anchor;
            moveAnchor(clip, selection.keys, shownKey, art, delta, keysAlone);
            movesClips = clip.anchor != before;
        } else if (movesClips) {
            moveAnchor(clip, reach.keys, 0, art, delta, false);
        }
    });
}

} // namespace cel
