#include "art/anchor_edits.h"
#include "celw/project_file.h"
#include "document/key_clipboard.h"
#include "model/edits.h"
#include "model/mark_edits.h"
#include "support/fixtures.h"
#include "support/gtest.h"

#include <rapidcheck.h>

namespace cel::test {
namespace {

qsizetype below(qsizetype count)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<qsizetype>(0, count));
}

QString anyName()
{
    return QStringList{"hit", "body", "hand", "step", "a/b", "刀"}.at(below(6));
}

/// Any edit of the Animate workspace, on any keys of a clip that has some.
void editAtRandom(Project& project, const Art& art, Id id)
{
    Clip clip = *findById(project.clips, id);
    const qsizetype key = below(clip.keys.size());
    const QList<Id> keys = idsOf(clip.keys.mid(key, 1 + below(3)));
    const qsizetype gap = below(clip.keys.size() + 1);
    const Mark mark{below(2) == 0 ? Mark::Kind::Point : Mark::Kind::Box, anyName()};
    const QPointF offset(below(9) - 4, below(9) / 4.0);
    const QList<std::function<void()>> ofClip{
        [&] { moveKeys(clip, keys, gap); },
        [&] { reverseKeys(clip, keys); },
        [&] { removeKeys(clip, keys); },
        [&] { clip.keys[key].hold = offset.y() + 0.5; },
        [&] {
            clip.keys[key].events.append({anyName(), offset.x()});
        },
        [&] { moveAnchor(clip, keys, key, art, offset, below(2) == 0); },
        [&] { alignKeys(clip, keys, key, art, static_cast<Alignment>(below(2))); },
        [&] {
            putPoint(clip.keys[key], {mark.name, offset, 30});
        },
        [&] {
            addBox(clip, key, {mark.name, {offset, QSizeF(3, 4)}, {{"damage", offset.y()}}});
        },
        [&] { renameMark(clip, keys, mark, anyName()); },
        [&] { removeMark(clip, keys, mark); },
        [&] { copyMark(clip, mark, key, 0, gap - 1); },
        [&] { setMarkOnKey(clip, mark, key, below(2) == 0); },
        [&] { giveMarkToClip(clip, mark, key); },
        [&] { giveMarkToKeys(clip, mark); }};
    const QList<std::function<void()>> ofProject{
        [&] {
            pasteKeys(project, art, project.clips.at(below(project.clips.size())).id, 0,
                      copyKeys(project, art, clip, keys));
        },
        [&] { duplicateClip(project, id); },
        [&] { renameClip(project, id, freeName(project.clips, anyName())); },
        [&] { renameEvent(project, anyName(), anyName()); },
        [&] { editEntry(project.marks, mark.name, [](MarkStyle& style) { style.color = qRgb(1, 2, 3); }); }};
    const qsizetype choice = below(ofClip.size() + ofProject.size());
    (ofClip + ofProject).at(choice)();
    if (choice < ofClip.size())
        modify(project.clips, id, [&](Clip& edited) { edited = clip; });
}

TEST(UndoProperty, RandomEditsSaveWholeAndUndoToTheOriginalFile)
{
    const Sandbox sandbox;
    const QString path = sandbox.copySample();
    Diagnostics diagnostics;
    ASSERT_TRUE(saveProject(open(path).project, path, diagnostics));
    const QByteArray original = contentsOf(path);
    const LoadedProject loaded = open(path);

    EXPECT_TRUE(rc::check([&] {
        Document document;
        document.adopt(loaded);
        for (qsizetype count = 1 + below(10); count > 0; --count) {
            const Clip clip = document.project().clips.at(below(document.project().clips.size()));
            if (!clip.keys.isEmpty())
                document.edit("edit", [&](Project& project, Selection&) {
                    editAtRandom(project, document.art(), clip.id);
                });
        }
        const QByteArray edited = serializeProject(document.project(), path);
        RC_ASSERT(serializeProject(parseProject(edited, path, diagnostics).value(), path) == edited);
        document.undoStack().setIndex(0);
        RC_ASSERT(serializeProject(document.project(), path) == original);
        document.undoStack().setIndex(document.undoStack().count());
        RC_ASSERT(serializeProject(document.project(), path) == edited);
    }));
}

} // namespace
} // namespace cel::test
