#include "support/gtest.h"

#include "base/json.h"
#include "base/text.h"
#include "export/exporter.h"
#include "model/edits.h"

#include <QDir>

namespace cel::test {
namespace {

class ExportTest : public testing::Test {
protected:
    void addFrame(const QString& name, const QImage& image)
    {
        const QString path = sandbox.write(fill("art/%1.png", project.sources.size()), image);
        project.sources.append({.name = name, .path = path, .frames = {{name, {image.rect()}}}});
    }

    bool run(const ExportTarget& target = {})
    {
        messages = {};
        ImageCache images;
        Progress progress;
        const Art art = Art::load(project, images, progress);
        return runExport(project, art, sandbox.path("hero.celw"), target, progress, messages).has_value();
    }

    [[nodiscard]] QString out(const QString& file = {}) const
    {
        return sandbox.path("export/runtime/" + file);
    }
    [[nodiscard]] rt::Library exported() const
    {
        return rt::Library::loadFile(out("hero.celb").toStdString());
    }

    Sandbox sandbox;
    Project project;
    Diagnostics messages;
};

TEST_F(ExportTest, TheSamePixelsLandInTheSamePlaceTrimmedOrFlipped)
{
    const QList<QImage> frames{distinctPixels({7, 5}), distinctPixels({8, 6}, 1),
                               onCanvas({15, 9}, {2, 1}, distinctPixels({4, 7}, 2)),
                               onCanvas({16, 10}, {9, 3}, distinctPixels({5, 2}, 3)), clearImage({4, 4})};
    Clip clip{.name = "c", .anchor = {Anchor::Kind::BottomCenter}};
    for (const QImage& frame : frames) {
        addFrame(QString::number(clip.keys.size()), frame);
        clip.keys.append({.frame = QString::number(clip.keys.size())});
    }
    project.clips.append(clip);
    ASSERT_TRUE(run({.packing = {.maxSize = 12, .extrude = 1}}));
    const rt::Library library = exported();
    EXPECT_GT(library.pages().size(), 1U);
    EXPECT_EQ(library.pages()[1].file, "hero-1.png");
    for (std::uint32_t key = 0; key < frames.size(); ++key) {
        const QImage& frame = frames[key];
        const QImage expected = onCanvas({40, 40}, {20 - frame.width() / 2, 20 - frame.height()}, frame);
        for (const bool flip : {false, true})
            EXPECT_EQ(drawPose(library, out(), library.pose(rt::ClipId{0}, key, flip), {40, 40}),
                      expected.mirrored(flip, false));
    }
}

TEST_F(ExportTest, ExtrusionGrowsThePixelsButNotTheRectangle)
{
    QImage red = clearImage({6, 6});
    red.fill(Qt::red);
    addFrame("red", onCanvas({16, 16}, {5, 5}, red.copy(0, 0, 4, 4)));
    ASSERT_TRUE(run({.packing = {.extrude = 1}}));
    EXPECT_EQ(loadImage(out("hero.png")), red);
    EXPECT_EQ(exported().frames()[0].source, (rt::Rect{1, 1, 4, 4}));
}

TEST_F(ExportTest, EqualPixelsShareARegionAndOthersDoNot)
{
    addFrame("left", onCanvas({8, 8}, {1, 1}, distinctPixels({1, 1}, 255)));
    addFrame("right", onCanvas({8, 8}, {5, 1}, distinctPixels({1, 1}, 255)));
    addFrame("black", onCanvas({8, 8}, {1, 1}, distinctPixels({1, 1}, 0)));
    ASSERT_TRUE(run());
    const rt::Library library = exported();
    const auto frames = library.frames();
    EXPECT_EQ(frames[0].source, frames[1].source);
    EXPECT_EQ(frames[1].offsetX, 5);
    EXPECT_NE(frames[0].source, frames[2].source);
}

TEST_F(ExportTest, ABlankKeyKeepsItsEvent)
{
    addFrame("drawn", distinctPixels({4, 4}));
    addFrame("blank", clearImage({4, 4}));
    project.clips.append({.name = "blink", .keys = keysOf({"drawn", "blank", "drawn"})});
    project.clips[0].keys[1].events = {{"vanish"}};
    ASSERT_TRUE(run());
    const rt::Library library = exported();
    rt::Player player(library);
    Notices notices;
    player.play("blink");
    player.update(0.1, notices);
    EXPECT_EQ(notices.take(), "event:vanish");
    EXPECT_EQ(player.pose().source().w, 0);
}

TEST_F(ExportTest, PagesDoNotDependOnTheOrderOfTheInput)
{
    for (int i = 0; i < 9; ++i)
        addFrame(QString::number(i), distinctPixels({5 + i % 2, 5}, i));
    ASSERT_TRUE(run());
    const QByteArray page = contentsOf(out("hero.png"));
    std::reverse(project.sources.begin(), project.sources.end());
    ASSERT_TRUE(run());
    EXPECT_EQ(contentsOf(out("hero.png")), page);
}

TEST_F(ExportTest, AFrameTooLargeIsNamedAndTheLastExportStays)
{
    addFrame("boss", distinctPixels({512, 512}));
    ASSERT_TRUE(run({.packing = {.maxSize = 512}}));
    const QByteArray last = contentsOf(out("hero.celb"));
    EXPECT_FALSE(run({.packing = {.maxSize = 512, .extrude = 1}}));
    EXPECT_TRUE(mentions(messages.text(), {"frame \"boss\"", "514 × 514"}));
    EXPECT_EQ(contentsOf(out("hero.celb")), last);
    EXPECT_EQ(QDir(out()).entryList(QDir::Files | QDir::Hidden).join(u' '), "hero.celb hero.png");
}

TEST_F(ExportTest, SourcesAreNeverOverwrittenOrAddedTo)
{
    project = open(sandbox.copySample()).project;
    QFile::link(sandbox.path(), sandbox.path("link"));
    for (const char* folder : {".", "link", "slime"}) {
        EXPECT_FALSE(run({.folder = sandbox.path(folder)})) << folder;
        EXPECT_TRUE(mentions(messages.text(), {"hero.png", "a source of the project"}));
    }
    EXPECT_EQ(contentsOf(sandbox.path("hero.png")), contentsOf(samplePath("hero.png")));
    EXPECT_FALSE(QFile::exists(sandbox.path("hero.celb")));
}

TEST_F(ExportTest, FramesAreUntrimmedAndStayInTheirFolderWhateverTheirNames)
{
    const QStringList names{"../up", "/abs", "a.png", "A", "a/b", "nul", "剣 \"x\"?", ".."};
    const auto imageOf = [](qsizetype i) {
        return onCanvas({9, 9}, {1, 2}, distinctPixels({3, 3}, static_cast<int>(i)));
    };
    for (qsizetype i = 0; i < names.size(); ++i)
        addFrame(names[i], imageOf(i));
    ASSERT_TRUE(run({"frames"}));
    const Json index = *readJsonFile(sandbox.path("export/frames/index.json"), messages);
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QString path = sandbox.path("export/frames/" + index.find(names[i])->text);
        EXPECT_TRUE(path.startsWith(sandbox.path("export/frames") + u'/'));
        EXPECT_EQ(loadImage(path), imageOf(i));
    }
}

TEST_F(ExportTest, JsonSpellsOutWhatTheRuntimePlays)
{
    project = open(sandbox.copySample()).project;
    ASSERT_TRUE(run({"json"}));
    const QString path = sandbox.path("export/json/hero.celwright.json");
    EXPECT_EQ(readJsonFile(path, messages)->find(u"frames")->items.size(), 36U);
    EXPECT_TRUE(
        mentions(contentsOf(path), {R"({"frame": "hurt_0", "ms": 50, "flicks": 35280000, "anchor": [16, 32])",
                                    R"({"name": "damage", "value": 2}], "points": {"hand": [9, -10, 0]})",
                                    R"("when": "abs(vx) > 0.1")"}));
}

} // namespace
} // namespace cel::test
