#include "import/frame_removal.h"

#include "import/follow_art.h"
#include "model/edits.h"
#include "model/uses.h"

#include <QSet>

namespace cel {
namespace {

void markRemoved(Project& project, const QSet<QString>& frames, bool isRemoved)
{
    for (Source& source : project.sources) {
        // NOLINTNEXTLINE(modernize-loop-convert): that would copy the frames of every source
        for (qsizetype index = 0; index < source.frames.size(); ++index) {
            if (frames.contains(source.frames.at(index).name))
                source.frames[index].isRemoved = isRemoved;
        }
    }
}

void removeKeysOf(Project& project, const QSet<QString>& frames)
{
    QSet<Id> emptied;
    for (Clip& clip : project.clips) {
        QList<Id> going;
        for (const Key& key : std::as_const(clip.keys)) {
            if (frames.contains(key.frame))
                going.append(key.id);
        }
        if (going.isEmpty())
            continue;
        removeKeys(clip, going);
        if (clip.keys.isEmpty() && usesOfClip(project, clip.name).isEmpty())
            emptied.insert(clip.id);
    }
    project.clips.removeIf([&](const Clip& clip) { return emptied.contains(clip.id); });
}

void followRecords(Project& project, const Art& art, ImageCache& images)
{
    Progress unwatched;
    followArt(project, Art::load(project, images, unwatched, art));
}

} // namespace

void removeFrames(Project& project, const QStringList& frames, const Art& art, ImageCache& images)
{
    const QSet<QString> names(frames.begin(), frames.end());
    followArt(project, art);
    markRemoved(project, names, true);
    removeKeysOf(project, names);
    followRecords(project, art, images);
}

void restoreFrames(Project& project, const QStringList& frames, const Art& art, ImageCache& images)
{
    followArt(project, art);
    markRemoved(project, {frames.begin(), frames.end()}, false);
    followRecords(project, art, images);
}

} // namespace cel
