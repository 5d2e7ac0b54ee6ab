#include "support/gtest.h"

#include "celw/project_file.h"
#include "compile/compile.h"
#include "model/edits.h"

namespace cel::test {
namespace {

class DocumentTest : public testing::Test {
protected:
    DocumentTest() { document.adopt(open(samplePath())); }

    [[nodiscard]] QByteArray saved() const { return serializeProject(document.project(), samplePath()); }
    [[nodiscard]] QString problems() const
    {
        return checkProject(document.project(), document.art(), {}).text();
    }
    void selectClip(const QString& name)
    {
        document.select([&](Selection& it) { it.clip = findNamed(document.project().clips, name)->id; });
    }

    Document document;
};

TEST_F(DocumentTest, UndoingADeletionGivesBackTheFileAndTheSelection)
{
    selectClip("hurt");
    const QList<Id> keys{document.clip()->keys[0].id, document.clip()->keys[1].id};
    document.select([&](Selection& it) { it.keys = keys; });
    const QByteArray original = saved();
    document.editClip("delete", [&](Clip& clip) { removeKeys(clip, keys); });
    EXPECT_TRUE(document.isModified());
    selectClip("run");

    document.undoStack().undo();
    EXPECT_EQ(saved(), original);
    EXPECT_EQ(document.selection().keys, keys);
    EXPECT_FALSE(document.isModified());
}

TEST_F(DocumentTest, AChangeNamesOnlyWhatDiffers)
{
    Change seen;
    QObject::connect(&document, &Document::changed, [&](const Change& change) { seen = change; });
    selectClip("run");
    document.editClip("edit", [](Clip& clip) { clip.wrap = Wrap::Once; });
    EXPECT_EQ(seen.ids, QSet{document.clip()->id});
    EXPECT_TRUE(seen.clips);
    EXPECT_FALSE(seen.sources || seen.machines || seen.details);
}

TEST_F(DocumentTest, ArtThatIsReadAgainUnchangedTellsNobody)
{
    int changes = 0;
    QObject::connect(&document, &Document::changed, [&] { ++changes; });
    ImageCache images;
    Progress progress;
    document.takeArt(Art::load(document.project(), images, progress));
    EXPECT_EQ(changes, 0);
    EXPECT_FALSE(document.isModified());
}

TEST_F(DocumentTest, AGestureIsOneStepOrNone)
{
    const auto dragTo = [&](double fps) {
        document.preview([=](Project& project, Selection&) { project.clips[0].pace.value += fps; });
    };
    const QByteArray original = saved();
    dragTo(1);
    document.cancelPreview();
    EXPECT_EQ(saved(), original);
    dragTo(1);
    dragTo(2);
    document.commitPreview("drag");
    EXPECT_EQ(document.clip()->pace.value, 5);
    EXPECT_EQ(document.undoStack().count(), 1);
}

TEST_F(DocumentTest, MergedStepsThatCancelOutDisappear)
{
    for (const double fps : {4, 5, 3})
        document.editClip(
            "pace", [=](Clip& clip) { clip.pace.value = fps; }, true);
    document.editClip("nothing", [](Clip&) {});
    EXPECT_EQ(document.undoStack().count(), 0);
}

TEST_F(DocumentTest, RenamesUpdateEveryUse)
{
    document.edit("rename", [](Project& project, Selection&) {
        renameClip(project, project.clips.at(1).id, "sprint");
        Machine& machine = project.machines[0];
        renameState(machine, machine.states.at(4).id, "slash");
        renameParameter(machine, machine.parameters.at(1).id, "abs");
        renameParameter(machine, machine.parameters.at(1).id, "speed");
    });
    EXPECT_EQ(problems(), "");
    EXPECT_TRUE(
        mentions(saved(), {R"({"name": "run", "clip": "sprint")", R"("to": "slash", "when": "attack")",
                           "abs(speed) > 0.1", R"(["slash", "hurt"])"}));
}

TEST_F(DocumentTest, RemovingStatesLeavesNoRuleDangling)
{
    for (int i = 0; i < 4; ++i)
        document.editMachine("remove",
                             [](Machine& machine) { removeState(machine, machine.states.at(0).id); });
    // What is left rightly draws warnings, of unused parameters and a dead end; a dangling name is an error.
    EXPECT_EQ(checkProject(document.project(), document.art(), {}).text(Severity::Error), "");
    EXPECT_EQ(document.machine()->rules.size(), 1);
}

TEST(Edits, MovedKeysKeepTheirOrderAndAnIntroKeepsItsKeys)
{
    Clip clip{.loopFrom = 2, .keys = keysOf({"a", "b", "c", "d", "e"})};
    const auto frames = [&] {
        QString all;
        for (const Key& key : std::as_const(clip.keys))
            all += key.frame;
        return all;
    };
    moveKeys(clip, {clip.keys.at(4).id, clip.keys.at(0).id}, 3);
    EXPECT_EQ(frames(), "bcaed");
    removeKeys(clip, {clip.keys.at(0).id});
    EXPECT_EQ(clip.loopFrom, 1);
    insertKeys(clip, keysOf({"x", "y"}), 1);
    EXPECT_EQ(frames(), "cxyaed");
    EXPECT_EQ(clip.loopFrom, 3);
}

} // namespace
} // namespace cel::test
