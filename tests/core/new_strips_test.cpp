#include "live_art_fixture.h"

#include "export/exporter.h"
#include "model/edits.h"

#include <QFile>

namespace cel::test {
namespace {

class NewStrips : public testing::Test, protected LiveArt {
protected:
    NewStrips()
    {
        sandbox.write("fox/idle.png", posedSheet({1, 2, 3, 4}));
        sandbox.write("fox/run.png", posedSheet({5, 6, 7, 8}));
        sandbox.write("fox/walk.png", posedSheet({21, 22, 23, 24}));
    }

    void drawAttack() { sandbox.write("fox/attack.png", posedSheet({9, 10, 11, 12, 13}, {24, 32})); }

    void remove(const QString& name)
    {
        document.edit("remove", [&](Project& project, Selection&) {
            removeById(project.clips, clipNamed(name).id);
            removeSource(project, findNamed(project.sources, name)->id);
        });
    }
};

TEST_F(NewStrips, OneBecomesWhatImportingThemAllWouldHaveMade)
{
    const ImportOptions options{.pace = Pace{Pace::Unit::Fps, 7}, .prefix = "foes"};
    import("fox", options);
    const QByteArray before = text();
    drawAttack();
    rescan();
    sandbox.write("fox/jump.png", posedSheet({14, 15}));
    rescan();
    EXPECT_EQ(clipNames(), "foes/attack foes/idle foes/jump foes/run foes/walk");
    EXPECT_EQ(shownBy("foes/jump"), posedFigures({14, 15}));
    EXPECT_EQ(clipNamed("foes/attack").wrap, Wrap::Once);
    EXPECT_EQ(clipNamed("foes/attack").anchor.resolve({24, 32}).y(), 30);
    const QByteArray followed = text();
    EXPECT_EQ(textHeadless(), followed);
    EXPECT_EQ(document.undoStack().count(), 1);
    document.undoStack().undo();
    EXPECT_EQ(text(), before);

    import("fox", options);
    EXPECT_EQ(text(), followed);
}

TEST_F(NewStrips, ASourceThatWasRemovedDoesNotComeBack)
{
    import("fox");
    drawAttack();
    rescan();
    remove("attack");
    remove("run");
    rescan();
    save();
    reopen();
    EXPECT_EQ(clipNames(), "idle walk");
}

TEST_F(NewStrips, OneThatIsHalfWrittenWaitsAndOneThatGoesAgainLeavesNoTrace)
{
    import("fox");
    const QByteArray before = text();
    sandbox.write("fox/attack.png", contentsOf(sandbox.path("fox/run.png")).first(60));
    rescan();
    EXPECT_EQ(text(), before);
    drawAttack();
    rescan();
    EXPECT_EQ(shownBy("attack").size(), 5);
    QFile::remove(sandbox.path("fox/attack.png"));
    rescan();
    EXPECT_EQ(text(), before);
    EXPECT_FALSE(document.isModified());
}

TEST_F(NewStrips, OneThatWasWorkedOnFollowsItsArt)
{
    import("fox");
    drawAttack();
    rescan();
    edit("attack", [](Clip& clip) { clip.keys[1].events = {{"hit"}}; });
    sandbox.write("fox/attack.png", posedSheet({9, 16, 10, 11, 12, 13}, {24, 32}));
    rescan();
    EXPECT_EQ(eventsOf("attack"), "- - hit - - -");
}

TEST_F(NewStrips, ARenamedStripIsNoTwin)
{
    import("fox");
    const QByteArray before = text();
    QFile::rename(sandbox.path("fox/run.png"), sandbox.path("fox/old.png"));
    rescan();
    EXPECT_EQ(text(), before);
}

TEST_F(NewStrips, AnExportBesideThemIsNone)
{
    import("fox");
    Progress progress;
    ASSERT_EQ(runExports(document.project(), document.art(), path,
                         {{.format = "json", .folder = sandbox.path("fox")}}, progress, messages)
                  .size(),
              1);
    rescan();
    EXPECT_EQ(clipNames(), "idle run walk");
}

TEST_F(NewStrips, AFolderIsNotWatchedForTheSakeOfSomeOfItsFiles)
{
    Progress progress;
    ImageCache images;
    const QStringList inputs{sandbox.path("fox/idle.png"), sandbox.path("fox/run.png")};
    EXPECT_TRUE(importInto({}, inputs, {}, {images, progress, messages}).value().project.folders.isEmpty());
}

TEST_F(NewStrips, AFolderIsNotWatchedForTheSakeOfItsOnlyImage)
{
    sandbox.write("downloads/boss.png", posedSheet({1, 2, 3}));
    Progress progress;
    ImageCache images;
    const QStringList inputs{sandbox.path("fox"), sandbox.path("downloads/boss.png")};
    const Project project = importInto({}, inputs, {}, {images, progress, messages}).value().project;
    ASSERT_EQ(project.folders.size(), 1);
    EXPECT_EQ(project.folders.first().path, sandbox.path("fox"));
}

TEST_F(NewStrips, ImportingTheFolderTakesThemAndNotTheExportsBesideThem)
{
    import("fox");
    Progress progress;
    const QList<ExportTarget> targets{{.format = "pixi", .folder = sandbox.path("fox")},
                                      {.format = "gif", .folder = sandbox.path("fox/previews")},
                                      {.format = "frames", .folder = sandbox.path("fox/cells")}};
    ASSERT_EQ(runExports(document.project(), document.art(), path, targets, progress, messages).size(), 3);
    drawAttack();
    import("fox");
    EXPECT_EQ(clipNames(), "attack idle run walk");
    import("fox/previews");
    EXPECT_EQ(document.project().clips.size(), 3);
}

TEST_F(NewStrips, AProjectWithNoRecordOfItsFolderTakesOnlyThoseThatComeLater)
{
    import("fox");
    remove("run");
    document.edit("as the first edition", [](Project& project, Selection&) {
        project.folders.clear();
        for (Source& source : project.sources)
            source.edition = 1;
    });
    save();
    reopen();
    EXPECT_EQ(clipNames(), "idle walk");
    drawAttack();
    rescan();
    EXPECT_EQ(clipNames(), "attack idle walk");
}

} // namespace
} // namespace cel::test
