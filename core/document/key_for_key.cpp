#include "document/key_for_key.h"

#include "art/anchor_edits.h"
#include "model/edits.h"
#include "model/mark_edits.h"
#include "model/window_edits.h"
#include "model/windows.h"

#include <QSet>

namespace cel {
namespace {

void editOtherClips(Project& project, const Selection& selection,
                    const std::function<void(const Clip& shown, Clip& other)>& change)
{
    const Clip shown = *findById(project.clips, selection.clip);
    for (const Id id : selection.clips) {
        if (id != shown.id)
            modify(project.clips, id, [&](Clip& other) { change(shown, other); });
    }
}

void copyMarkKeyForKey(const Clip& from, const Mark& mark, const Art& art, Clip& to)
{
    const auto shiftAt = [&](qsizetype key) {
        return anchorOf(to.keys.at(key), to, art) - anchorOf(from.keys.at(key), from, art);
    };
    if (to.keys.isEmpty())
        return;
    // The clip's own come first, and every key's own goes. Each key then gets those of its counterpart.
    copyMarkToClip(from, mark, shiftAt(0), to);
    for (qsizetype index = 0; index < std::min(from.keys.size(), to.keys.size()); ++index) {
        Clip own;
        copyMarkToClip({.points = from.keys[index].points, .boxes = from.keys[index].boxes}, mark,
                       shiftAt(index), own);
        to.keys[index].points += own.points;
        to.keys[index].boxes += own.boxes;
    }
}

} // namespace

QList<qsizetype> selectedKeyNumbers(const Project& project, const Selection& selection)
{
    const Clip* clip = findById(project.clips, selection.clip);
    const QSet<Id> selected(selection.keys.begin(), selection.keys.end());
    QList<qsizetype> numbers;
    for (qsizetype index = 0; clip != nullptr && index < clip->keys.size(); ++index) {
        if (selected.contains(clip->keys[index].id))
            numbers.append(index);
    }
    return numbers;
}

void editSameKeys(Project& project, const Selection& selection,
                  const std::function<void(Clip&, qsizetype)>& change)
{
    const QList<qsizetype> numbers = selectedKeyNumbers(project, selection);
    for (const Id id : selection.clips) {
        modify(project.clips, id, [&](Clip& clip) {
            for (const qsizetype number : numbers) {
                if (number < clip.keys.size())
                    change(clip, number);
            }
        });
    }
}

void addMissingCues(Key& key, const QList<Cue>& cues)
{
    for (const Cue& cue : cues) {
        if (!key.events.contains(cue))
            key.events.append(cue);
    }
}

void shareMark(Project& project, const Selection& selection, const Art& art)
{
    editOtherClips(project, selection, [&](const Clip& shown, Clip& other) {
        copyMarkKeyForKey(shown, selection.mark, art, other);
    });
}

void shareWindows(Project& project, const Selection& selection)
{
    editOtherClips(project, selection, [](const Clip& shown, Clip& other) {
        for (const QString& window : windowsOf(shown))
            copyWindowToClip(shown, window, other);
    });
}

void shareCues(Project& project, const Selection& selection)
{
    const Clip shown = *findById(project.clips, selection.clip);
    editSameKeys(project, selection,
                 [&](Clip& clip, qsizetype key) { addMissingCues(clip.keys[key], shown.keys[key].events); });
}

} // namespace cel
