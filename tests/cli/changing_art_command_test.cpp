#include "program_run.h"

#include <QDeadlineTimer>

namespace cel::test {
namespace {

TEST(ChangingArtCommand, WatchingTakesANewStripOnceItIsWhole)
{
    const Sandbox sandbox;
    sandbox.write("fox/idle.png", stripOf({16, 16}, {1, 2, 3}));
    const QString run = sandbox.write("fox/run.png", stripOf({16, 16}, {4, 5, 6}));
    ASSERT_EQ(runProgramIn(sandbox.path(), {"import", "fox", "-o", "p.celw"}).status, 0);

    QProcess watcher;
    watcher.setWorkingDirectory(sandbox.path());
    watcher.setProcessChannelMode(QProcess::MergedChannels);
    watcher.start(CELWRIGHT_PROGRAM, {"export", "p.celw", "--watch"});
    const auto waitFor = [&](const QString& words) {
        QString printed;
        for (const QDeadlineTimer deadline(30'000); !printed.contains(words) && !deadline.hasExpired();) {
            watcher.waitForReadyRead(20);
            printed += watcher.readAll();
        }
        return mentions(printed, {words});
    };
    EXPECT_TRUE(waitFor("Watching"));
    sandbox.write("fox/jump.png", contentsOf(run).first(60));
    EXPECT_TRUE(waitFor("Watching"));
    sandbox.write("fox/jump.png", stripOf({16, 16}, {7, 8}));
    EXPECT_TRUE(waitFor("new clips: jump"));
    watcher.terminate();
    EXPECT_TRUE(watcher.waitForFinished());
}

TEST(ChangingArtCommand, CellsInDoubtStopAnExportUntilTheSheetIsImportedAgain)
{
    const Sandbox sandbox;
    const auto run = [&](const QString& line) { return runProgramIn(sandbox.path(), line.split(u' ')); };
    sandbox.write("s.png", distinctPixels({64, 16}, 1));
    ASSERT_EQ(run("import s.png --grid 16x16 -o p.celw").status, 0);
    sandbox.write("s.png", distinctPixels({80, 24}, 2));
    const ProgramRun refused = run("export p.celw");
    EXPECT_EQ(refused.status, 1);
    EXPECT_TRUE(mentions(refused.err, {"s.png", "redrawn"}));
    EXPECT_EQ(run("import s.png --grid 20x24 -o p.celw").status, 0);
    EXPECT_EQ(run("export p.celw").status, 0);
    EXPECT_TRUE(mentions(run("info p.celw").out, {"4 frames"}));
}

} // namespace
} // namespace cel::test
