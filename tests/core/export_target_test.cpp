// What a target chooses to export, and how its files are written.
#include "export_fixture.h"

#include "base/json.h"
#include "celw/export_target_file.h"
#include "model/edits.h"

#include <QDir>

namespace cel::test {
namespace {

template <class Infos>
QString namesIn(const Infos& infos)
{
    QStringList names;
    for (const auto& info : infos)
        names.append(toQString(info.name));
    return names.join(u' ');
}

class ExportTargetTest : public ExportTest {
protected:
    void addCast()
    {
        for (const char* name : {"bat/wing", "bat/spare", "battle/axe", "shared"})
            addFrame(name, distinctPixels({4, 4}, static_cast<int>(project.sources.size())));
        project.clips = {{.name = "bat/fly", .keys = keysOf({"bat/wing", "shared"})},
                         {.name = "battle/swing", .keys = keysOf({"battle/axe"})}};
        project.machines = {
            {.name = "flier", .states = {{.name = "a", .clip = "bat/fly"}}},
            {.name = "boss/brain",
             .states = {{.name = "a", .clip = "bat/fly"}, {.name = "b", .clip = "battle/swing"}}}};
    }
};

TEST_F(ExportTargetTest, AFolderBringsWhatItsClipsShowAndNothingElse)
{
    addCast();
    project.sources.append({.name = "lost", .path = sandbox.path("lost.png")});
    project.clips.append({.name = "broken", .keys = keysOf({"lost_0"})});
    ASSERT_TRUE(run({.only = {"bat/"}})) << messages.text().toStdString();
    const rt::Library library = exported();
    EXPECT_EQ(namesIn(library.frames()), "bat/wing bat/spare shared");
    EXPECT_EQ(namesIn(library.clips()), "bat/fly");
    EXPECT_EQ(namesIn(library.machines()), "flier");
    EXPECT_TRUE(mentions(messages.text(), {"machine \"boss/brain\"", "left out"}));

    EXPECT_FALSE(run({.only = {"broken"}}));
    EXPECT_TRUE(mentions(messages.text(), {"lost.png", "missing"}));
    EXPECT_FALSE(run({.only = {"batle"}}));
    EXPECT_TRUE(mentions(messages.text(), {"nothing in the folder \"batle\"", "battle"}));
}

TEST_F(ExportTargetTest, AChosenMachineBringsItsClips)
{
    addCast();
    ASSERT_TRUE(run({.only = {"boss"}}));
    EXPECT_EQ(namesIn(exported().frames()), "bat/wing battle/axe shared");
}

TEST_F(ExportTargetTest, AWholeScaleGivesTheSamePictureLarger)
{
    QImage art = distinctPixels({3, 5});
    art.setPixel(1, 1, qRgba(201, 99, 7, 3));
    addFrame("odd", onCanvas({7, 9}, {1, 2}, art));
    project.clips = {{.name = "c", .points = {{"hand", {6, 1}, 30}}, .keys = keysOf({"odd", "odd"})}};
    project.clips[0].keys[1].anchor = Anchor::at({2, 8});
    project.clips[0].keys[1].boxes = {{"hit", {1, 2, 3, 4}}};
    ASSERT_TRUE(run({.packing = {.border = 0}, .scale = 3}));
    const rt::Library library = exported();
    const QImage page = loadImage(out("hero.png"));
    ASSERT_EQ(page.size(), QSize(9, 15));
    EXPECT_EQ(page.pixel(5, 3), art.pixel(1, 1));
    // The centre of 7 × 9 is (3, 4), and that of 21 × 27 would be (10, 13).
    const rt::Pose centred = library.pose(rt::ClipId{0}, 0);
    EXPECT_EQ(centred.destination(0, 0), (rt::RectF{-6, -6, 9, 15}));
    EXPECT_EQ(std::tuple(centred.points()[0].x, centred.points()[0].y, centred.points()[0].angle),
              std::tuple(9, -9, 30));
    EXPECT_EQ(library.pose(rt::ClipId{0}, 1).boxes()[0].rect, (rt::RectF{-3, -18, 9, 12}));
}

TEST_F(ExportTargetTest, ShrinkingAveragesWithoutDarkeningTheEdge)
{
    QImage half = clearImage({4, 2});
    half.setPixel(0, 0, 0xffffffff);
    half.setPixel(0, 1, 0xffffffff);
    addFrame("half", half);
    ASSERT_TRUE(run({.packing = {.border = 0}, .scale = 0.5}));
    const QRgb pixel = loadImage(out("hero.png")).pixel(0, 0);
    EXPECT_EQ(pixel & 0xffffffU, 0xffffffU);
    EXPECT_NEAR(qAlpha(pixel), 128, 2);
    EXPECT_FALSE(run({.scale = 0}));
    EXPECT_TRUE(mentions(messages.text(), {"the scale must be from"}));
}

TEST_F(ExportTargetTest, ANameCannotLeadOutOfTheFolder)
{
    addCast();
    ASSERT_TRUE(run({.name = "敵 @2x"}));
    EXPECT_TRUE(QFile::exists(out("敵 @2x.celb")));
    for (const char* name : {"../up", "a/b", "a\\b", "..", "c:"}) {
        EXPECT_FALSE(run({.name = name})) << name;
        EXPECT_TRUE(mentions(messages.text(), {"cannot be named"}));
    }
}

TEST_F(ExportTargetTest, OnlyFilesThatChangeAreWritten)
{
    addCast();
    ASSERT_EQ(runAll({{}}).at(0).changed, 2);
    QFile page(out("hero.png"));
    const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
    ASSERT_TRUE(page.open(QIODevice::Append) && page.setFileTime(longAgo, QFile::FileModificationTime));
    page.close();
    project.clips[0].pace.value = 5;
    EXPECT_EQ(runAll({{}}).at(0).changed, 1);
    EXPECT_EQ(QFileInfo(out("hero.png")).lastModified(), longAgo);
}

TEST_F(ExportTargetTest, TargetsAreWrittenAllOrNone)
{
    addCast();
    ASSERT_TRUE(run());
    const QByteArray last = contentsOf(out("hero.celb"));
    const QStringList files = QDir(out()).entryList(QDir::Files | QDir::Hidden);
    project.clips[0].pace.value = 5;
    QDir().mkpath(sandbox.path("export/json/hero.celwright.json"));
    const QList<std::pair<ExportTarget, QString>> faults{{{"json"}, "a folder has that name"},
                                                         {{.scale = 2}, "two targets would write"},
                                                         {{.name = QString(300, u'n')}, "cannot be written"},
                                                         {{"jsn"}, "no export format"}};
    for (const auto& [target, cause] : faults) {
        EXPECT_TRUE(runAll({{}, target}).isEmpty());
        EXPECT_TRUE(mentions(messages.text(), {cause}));
        EXPECT_EQ(contentsOf(out("hero.celb")), last);
        EXPECT_EQ(QDir(out()).entryList(QDir::Files | QDir::Hidden), files);
    }
    EXPECT_EQ(runAll({{}, {"json", sandbox.path("export/runtime")}}).size(), 2);
}

TEST_F(ExportTargetTest, ACancelledExportWritesNothing)
{
    addCast();
    progress.cancel();
    EXPECT_FALSE(run());
    EXPECT_FALSE(messages.hasErrors());
    EXPECT_FALSE(QFile::exists(out()));
}

TEST_F(ExportTargetTest, APageThatIsNoLongerUsedIsRemoved)
{
    addCast();
    ASSERT_TRUE(run({.packing = {.maxSize = 4}}));
    ASSERT_TRUE(QFile::exists(out("hero-1.png")));
    ASSERT_TRUE(run());
    EXPECT_FALSE(QFile::exists(out("hero-1.png")));
}

TEST_F(ExportTargetTest, EverySettingSurvivesTheProjectFile)
{
    const ExportTarget target{"pixi",
                              sandbox.path("game"),
                              {512, 3, 1, 5, false, false, false, false, true, true},
                              "fox",
                              {"a", "b/c"},
                              0.5,
                              ScaleFilter::Nearest,
                              false,
                              false,
                              true};
    const Json json = parseJson(writeJson(exportTargetJson(target, sandbox.path())), {}, messages).value();
    EXPECT_TRUE(readExportTarget({json, {}, messages}, sandbox.path()) == target);
    EXPECT_EQ(messages.text(), "");
    EXPECT_EQ(writeJson(exportTargetJson({}, sandbox.path())), R"({"format": "runtime"})");
}

} // namespace
} // namespace cel::test
