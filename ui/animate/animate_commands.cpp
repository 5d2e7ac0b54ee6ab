#include "animate/animate_commands.h"

#include "base/text.h"
#include "model/mark_edits.h"

#include <QCoreApplication>

namespace cel::ui {
namespace {

struct AnimateWords {
    Q_DECLARE_TR_FUNCTIONS(AnimateWords)
};

} // namespace

qsizetype AnimateContext::editedKey() const
{
    const QList<Key>& keys = document().clip()->keys;
    const qsizetype shown = playback.player().key();
    const bool isSelected = shown < keys.size() && document().selection().keys.contains(keys[shown].id);
    return isSelected && !playback.isPlaying() ? shown : indexOfId(keys, document().key()->id);
}

bool AnimateContext::showsMark() const
{
    return showsKeys() &&
           shows(*document().clip(), document().clip()->keys.at(editedKey()), document().selection().mark);
}

QAction* AnimateContext::add(Commands::Menu menu, const Command& command, std::function<void()> run) const
{
    return editor.commands.add(menu, command, std::move(run), [self = *this] { return self.showsKeys(); });
}

void AnimateContext::edit(const QString& text, const std::function<void(Clip&, Selection&)>& change,
                          bool merge) const
{
    const auto changeClip = [&](Project& project, Selection& selection) {
        modify(project.clips, selection.clip, [&](Clip& clip) { change(clip, selection); });
    };
    document().edit(text, changeClip, merge);
}

void AnimateContext::editMark(const QString& text, const std::function<void(Clip&, const ClipReach&)>& change,
                              bool merge) const
{
    const auto changeClips = [&](Project& project, Selection& selection) {
        editEach(project, reachOfMark(project, selection, document().art()), change);
    };
    document().edit(text, changeClips, merge);
}

QString AnimateContext::ofShownClip(const QString& what) const
{
    return document().selection().clips.size() > 1
               ? fill(AnimateWords::tr("%1, only in %2"), what, document().clip()->name)
               : what;
}

} // namespace cel::ui
