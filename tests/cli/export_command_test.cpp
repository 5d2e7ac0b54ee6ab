// `celwright export`, alone and under build tools.
#include "support/gtest.h"

#include "base/json.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <filesystem>

namespace cel::test {
namespace {

class ExportCommand : public testing::Test {
protected:
    void SetUp() override
    {
        sandbox.write("my $art #1/a_1.png", distinctPixels({4, 4}, 1));
        sandbox.write("my $art #1/a_2.png", onCanvas({9, 9}, {1, 1}, distinctPixels({3, 5}, 2)));
        saveTargets("");
    }

    void saveTargets(const QByteArray& targets) const
    {
        sandbox.write("p.celw",
                      R"({"celwright": 1, "sources": [{"name": "s", "path": "my $art #1"}], "exports": [)" +
                          targets + "]}");
    }

    /// Gives the exit status, and keeps all that it printed.
    int run(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        start(process, program, arguments);
        EXPECT_TRUE(process.waitForFinished() && process.exitStatus() == QProcess::NormalExit);
        printed = process.readAll();
        return process.exitCode();
    }
    int runExport(const QStringList& options)
    {
        return run(CELWRIGHT_PROGRAM, QStringList{"export", "p.celw"} + options);
    }

    void start(QProcess& process, const QString& program, const QStringList& arguments) const
    {
        process.setWorkingDirectory(sandbox.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
    }

    /// Whether the tool ran the export.
    bool builds(const QString& tool)
    {
        EXPECT_EQ(run(tool, {}), 0) << printed.toStdString();
        return printed.contains("Exported");
    }

    /// Makes a file or folder newer than anything that was built, however coarse the disk's clock.
    void touch(const QString& path) const
    {
        std::filesystem::last_write_time(sandbox.path(path).toStdString(), std::chrono::file_clock::now());
    }

    void expectToolFollowsTheArt(const QString& tool)
    {
        EXPECT_TRUE(builds(tool));
        EXPECT_FALSE(builds(tool));
        sandbox.write("my $art #1/a_1.png", distinctPixels({4, 4}, 3));
        touch("my $art #1/a_1.png");
        EXPECT_TRUE(builds(tool));
        sandbox.write("my $art #1/a_3.png", distinctPixels({4, 4}, 4));
        touch("my $art #1");
        EXPECT_TRUE(builds(tool));
        QFile::remove(sandbox.path("my $art #1/a_2.png"));
        EXPECT_TRUE(builds(tool));
        EXPECT_FALSE(builds(tool));
    }

    Sandbox sandbox;
    QString printed;
};

TEST_F(ExportCommand, EachSwitchWorksBothWays)
{
    const auto page = [&] { return QImage(sandbox.path("export/json/p.png")); };
    const auto json = [&] { return contentsOf(sandbox.path("export/json/p.celwright.json")); };
    saveTargets(
        R"({"format": "json", "bleed": false, "premultiply": true, "pixelArt": false, "unusedFrames": false})");
    ASSERT_EQ(runExport({"--bleed", "--no-premultiply", "--pixel-art", "--unused-frames"}), 0);
    EXPECT_NE(page().pixel(0, 0), 0U);
    EXPECT_TRUE(json().contains("pixelArt") && !json().contains("premultiplied"));
    saveTargets(R"({"format": "json"})");
    ASSERT_EQ(runExport({"--no-bleed", "--no-pixel-art"}), 0);
    EXPECT_EQ(page().pixel(0, 0), 0U);
    EXPECT_TRUE(json().contains("s/a_1") && !json().contains("pixelArt"));
    ASSERT_EQ(runExport({"--no-unused-frames"}), 0);
    EXPECT_FALSE(json().contains("s/a_1"));
    EXPECT_EQ(runExport({"--bleed", "--no-bleed"}), 2);
}

TEST_F(ExportCommand, FlagsOverrideTheSavedTargetThatIsChosen)
{
    saveTargets(R"({"format": "json"}, {"format": "runtime", "name": "big", "scale": 2, "padding": 0})");
    ASSERT_EQ(runExport({"--target", "big", "--no-trim", "--power-of-two", "--max-size", "32"}), 0);
    EXPECT_EQ(loadImage(sandbox.path("export/runtime/big.png")).size(), QSize(32, 32));
    EXPECT_FALSE(QFile::exists(sandbox.path("export/json")));
    ASSERT_EQ(runExport({"--target", "json", "--only", "s/a_2", "--name", "one", "--scale", "3", "--filter",
                         "nearest"}),
              0);
    EXPECT_EQ(loadImage(sandbox.path("export/json/one.png")).size(), QSize(11, 17));

    EXPECT_EQ(runExport({"--target", "small"}), 1);
    EXPECT_TRUE(mentions(printed, {"no target \"small\"", "json, big"}));
    for (const QStringList& wrong : {QStringList{"--scale", "0"},
                                     {"--scale", "nan"},
                                     {"--filter", "cubic"},
                                     {"--target", "big", "--format", "json"}})
        EXPECT_EQ(runExport(wrong), 2);
}

TEST_F(ExportCommand, FormatSaysWhenItPassesOverSavedSettings)
{
    saveTargets(R"({"format": "json", "path": "data"}, {"format": "pixi", "scale": 2})");
    EXPECT_EQ(runExport({"--format", "pixi"}), 0);
    EXPECT_TRUE(mentions(printed, {"p.celw", "--target pixi"}));
    for (const QStringList& quiet : {QStringList{"--format", "json"}, {"--target", "pixi"}}) {
        EXPECT_EQ(runExport(quiet), 0);
        EXPECT_FALSE(printed.contains("--target"));
    }
}

TEST_F(ExportCommand, TheDepfileNeverTakesThePlaceOfASource)
{
    const QByteArray project = contentsOf(sandbox.path("p.celw"));
    EXPECT_EQ(runExport({"--depfile", "./p.celw"}), 1);
    EXPECT_EQ(contentsOf(sandbox.path("p.celw")), project);
}

TEST_F(ExportCommand, MakeExportsAgainOnlyWhenTheArtChanges)
{
    if (QStandardPaths::findExecutable("make").isEmpty())
        GTEST_SKIP() << "make is not installed";
    sandbox.write("Makefile", QByteArray("out/p.celb: p.celw\n\t'" CELWRIGHT_PROGRAM
                                         "' export $< -o out --depfile p.d && touch $@\n"
                                         "-include p.d\n"));
    expectToolFollowsTheArt("make");
}

TEST_F(ExportCommand, NinjaExportsAgainOnlyWhenTheArtChanges)
{
    if (QStandardPaths::findExecutable("ninja").isEmpty())
        GTEST_SKIP() << "ninja is not installed";
    sandbox.write(
        "build.ninja",
        QByteArray("rule export\n  command = '" CELWRIGHT_PROGRAM "' export $in -o out --depfile p.d\n"
                   "  depfile = p.d\n  deps = gcc\n  restat = 1\nbuild out/p.celb: export p.celw\n"));
    expectToolFollowsTheArt("ninja");
}

TEST_F(ExportCommand, BuildToolsFollowArtOfAnyName)
{
    if (QStandardPaths::findExecutable("make").isEmpty() || QStandardPaths::findExecutable("ninja").isEmpty())
        GTEST_SKIP() << "make or ninja is not installed";
    const QByteArray command =
        "'" CELWRIGHT_PROGRAM "' export p.celw -o out --depfile p.d && touch out/p.celb\n";
    sandbox.write("Makefile", "out/p.celb: p.celw\n\t" + command + "-include p.d\n");
    sandbox.write("build.ninja", "rule export\n  command = " + command +
                                     "  depfile = p.d\n  deps = gcc\nbuild out/p.celb: export p.celw\n");
    sandbox.write("a1/x.png", distinctPixels({4, 4}));
    const QStringList spellable{"a=b", "a%b", "a[1]", "a (1)", "ab:c", "é, {+@!}"};
    const QStringList others{"a;b", "a|b", "a*?", "R&", "it's \"<^`>\"", "a\tb", "~a", "=a", "a;[1]= #$%"};
    for (const QString& folder : spellable + others) {
        for (const QString tool : {"make", "ninja"}) {
            SCOPED_TRACE((tool + ": " + folder).toStdString());
            const QString first = folder + "/x.png";
            const QString second = folder + u'/' + folder + ".png";
            sandbox.write(first, distinctPixels({4, 4}, 1));
            sandbox.write(second, distinctPixels({4, 4}, 2));
            sandbox.write("p.celw", R"({"celwright": 1, "sources": [{"name": "s", "path": )" +
                                        writeJson(folder) + "}]}");
            QDir(sandbox.path("out")).removeRecursively();
            EXPECT_TRUE(builds(tool));
            EXPECT_EQ(builds(tool), tool == "ninja" && others.contains(folder));
            touch(first);
            EXPECT_TRUE(builds(tool));
            QFile::remove(sandbox.path(second));
            EXPECT_TRUE(builds(tool));
        }
    }
}

TEST_F(ExportCommand, WatchingFollowsArtAndProjectAndOutlivesTheirFaults)
{
    QProcess watcher;
    start(watcher, CELWRIGHT_PROGRAM, {"export", "p.celw", "--watch"});
    const auto waitUntil = [&](const std::function<bool()>& isDone) {
        for (const QDeadlineTimer deadline(30'000); !isDone() && !deadline.hasExpired();) {
            watcher.waitForReadyRead(20);
            printed += watcher.readAll();
        }
        return isDone();
    };
    const auto pageIs = [this](const QString& file, int seed) {
        const QImage page(sandbox.path(file));
        const QRgb first = distinctPixels({4, 4}, seed).pixel(0, 0);
        return !page.isNull() &&
               std::count(rowOf(page, 0), rowOf(page, 0) + page.width() * page.height(), first) > 0;
    };
    ASSERT_TRUE(waitUntil([&] { return printed.contains("Watching") && pageIs("export/runtime/p.png", 1); }));
    sandbox.write("my $art #1/a_1.png", QByteArray("\x89PNG half"));
    ASSERT_TRUE(waitUntil([&] { return printed.contains("a_1.png: the PNG image is damaged"); }));
    EXPECT_TRUE(pageIs("export/runtime/p.png", 1));
    sandbox.write("my $art #1/a_1.png", distinctPixels({4, 4}, 7));
    ASSERT_TRUE(waitUntil([&] { return pageIs("export/runtime/p.png", 7); }));
    sandbox.write("p.celw", QByteArray("{"));
    ASSERT_TRUE(waitUntil([&] { return printed.contains("p.celw: line 1"); }));
    sandbox.write("export/json/p.png", QByteArray("mine"));
    saveTargets(R"({"format": "json"})");
    ASSERT_TRUE(waitUntil([&] { return printed.contains("p.png: it would be replaced"); }));
    EXPECT_EQ(contentsOf(sandbox.path("export/json/p.png")), "mine");
    QFile::remove(sandbox.path("export/json/p.png"));
    ASSERT_TRUE(waitUntil([&] { return pageIs("export/json/p.png", 7); }));

    watcher.terminate();
    ASSERT_TRUE(watcher.waitForFinished());
    EXPECT_TRUE(watcher.exitStatus() == QProcess::NormalExit && watcher.exitCode() == 0);
}

TEST_F(ExportCommand, ChoosesSkinsAndOutfits)
{
    sandbox.write("f.png", contentsOf(repoPath("tests/conformance/f.png")));
    sandbox.write("p.celw", contentsOf(repoPath("tests/conformance/knight.celw")));
    const auto load = [&](const QString& file) {
        return rt::Library::loadFile(sandbox.path("export/runtime/" + file).toStdString());
    };
    ASSERT_EQ(runExport({"--no-skins"}), 0);
    ASSERT_EQ(runExport({"--skins", "red", "--skins-only"}), 0);
    EXPECT_TRUE(load("p.celb").skins().empty());
    const rt::Library joined = load("p.celb").withSkins(load("p-skins.celb"));
    EXPECT_TRUE(joined.findSkin("red") && !joined.findSkin("wide") && joined.findClip("run"));

    ASSERT_EQ(runExport({"--format", "strip", "--character", "doll"}), 0);
    const int caped = loadImage(sandbox.path("export/strip/p-stand.png")).width();
    ASSERT_EQ(runExport({"--format", "strip", "--character", "doll", "--outfit", "cape="}), 0);
    EXPECT_LT(loadImage(sandbox.path("export/strip/p-stand.png")).width(), caped);

    EXPECT_EQ(runExport({"--format", "gif", "--character", "doll", "--outfit", "hat=redd"}), 1);
    EXPECT_TRUE(mentions(printed, {"export gif", "unknown skin \"redd\"", "\"red\""}));
    EXPECT_EQ(runExport({"--outfit", "hat"}), 2);
    EXPECT_TRUE(mentions(printed, {"PART=SKIN"}));
}

} // namespace
} // namespace cel::test
