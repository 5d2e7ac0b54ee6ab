#include "context/frame_edits.h"

#include "base/text.h"
#include "import/frame_removal.h"

namespace cel::ui {
namespace {

struct FrameEdits {
    Q_DECLARE_TR_FUNCTIONS(FrameEdits)
};

} // namespace

void removeFromSource(Editor& editor, const QStringList& frames)
{
    if (frames.isEmpty())
        return;
    Document& document = editor.document;
    for (const QString& frame : frames) {
        if (const SourceArt* art = document.art().source(document.art().sourceOf(frame));
            art != nullptr && art->original) {
            emit editor.told(FrameEdits::tr("A recolour has the frames of its original. Remove them there."));
            return;
        }
    }
    const QSet<QString> going(frames.begin(), frames.end());
    QStringList clips;
    for (const Clip& clip : document.project().clips) {
        if (std::ranges::any_of(clip.keys, [&](const Key& key) { return going.contains(key.frame); }))
            clips.append(clip.name);
    }
    QStringList lines{fill(FrameEdits::tr("Removed %1."), firstFew(frames))};
    if (!clips.isEmpty())
        lines.append(fill(FrameEdits::tr("Keys went too, from: %1."), firstFew(clips)));
    lines.append(FrameEdits::tr("Click a removed frame in Slice to bring it back."));
    document.edit(FrameEdits::tr("Remove Frames"), [&](Project& project, Selection&) {
        removeFrames(project, frames, document.art(), *document.images());
    });
    emit editor.told(lines.join(u'\n'));
}

void restoreToSource(Document& document, const QStringList& frames)
{
    document.edit(FrameEdits::tr("Restore Frames"), [&](Project& project, Selection&) {
        restoreFrames(project, frames, document.art(), *document.images());
    });
}

} // namespace cel::ui
