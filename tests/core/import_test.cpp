#include "support/gtest.h"

#include "base/text.h"
#include "celw/project_file.h"
#include "compile/compile.h"
#include "import/importer.h"

#include <QStringEncoder>

namespace cel::test {
namespace {

const QSize cellSize(16, 16);

class ImportTest : public testing::Test {
protected:
    bool import(const QString& path, const ImportOptions& options = {})
    {
        messages = {};
        ImageCache images;
        const auto result = importInto(project, {path}, options, {images, progress, messages});
        project = result ? result->project : project;
        return result.has_value();
    }

    /// As it is on disk now.
    Art art()
    {
        ImageCache images;
        return Art::load(project, images, progress);
    }

    [[nodiscard]] QString clips() const
    {
        QStringList lines;
        for (const Clip& clip : project.clips) {
            lines.append(clip.name + u':');
            for (const Key& key : clip.keys)
                lines.last() += u' ' + key.frame;
        }
        return lines.join("; ");
    }

    QString writeAtlas(const QString& name, const QStringList& frames, const QByteArray& image = "page.png")
    {
        sandbox.write("page.png", distinctPixels({64, 8}));
        QStringList entries;
        for (const QString& frame : frames)
            entries.append(
                fill(R"("%1": {"frame": {"x": %2, "y": 0, "w": 8, "h": 8}})", frame, 8 * entries.size()));
        return sandbox.write(name, R"({"frames": {)" + entries.join(u',').toUtf8() +
                                       R"(}, "meta": {"image": ")" + image + "\"}}");
    }

    Sandbox sandbox;
    Project project;
    Progress progress;
    Diagnostics messages;
};

TEST_F(ImportTest, AStripKeepsEmptyCellsAndAGridLeavesOutThoseAtTheEnd)
{
    const QImage sheet = stripOf(cellSize, {1, -1, 2, -1});
    ASSERT_TRUE(import(sandbox.write("a.png", sheet), {.slicing = Slicing::strip(4)}));
    ASSERT_TRUE(import(sandbox.write("b.png", sheet), {.slicing = Slicing::grid(cellSize)}));
    ASSERT_TRUE(
        import(sandbox.write("c.png", sheet), {.slicing = Slicing::grid(cellSize), .keepEmpty = true}));
    EXPECT_EQ(clips(), "a: a_0 a_1 a_2 a_3; b: b_0 b_1 b_2; c: c_0 c_1 c_2 c_3");
}

TEST_F(ImportTest, TheLastCellNeedsNoSpacingAfterIt)
{
    Slicing slicing = Slicing::grid(cellSize);
    slicing.spacing = {1, 1};
    ASSERT_TRUE(import(sandbox.write("s.png", distinctPixels({33, 33})), {.slicing = slicing}));
    EXPECT_EQ(clips(), "s_row0: s_0 s_1; s_row1: s_2 s_3");
    EXPECT_EQ(messages.count(Severity::Warning), 0);
    EXPECT_EQ(art().frame("s_3")->origin.rect, QRect(17, 17, 16, 16));
}

TEST_F(ImportTest, PixelsLeftOverAreWarnedOf)
{
    ASSERT_TRUE(
        import(sandbox.write("s.png", distinctPixels({100, 32})), {.slicing = Slicing::grid({32, 32})}));
    EXPECT_EQ(clips(), "s: s_0 s_1 s_2");
    EXPECT_TRUE(mentions(messages.text(Severity::Warning), {"s.png: 4 px at the right"}));
}

TEST_F(ImportTest, TheSamplesSheetsAreCutUnaided)
{
    const std::array<std::pair<const char*, int>, 5> sheets{
        {{"hero", 8}, {"hero_attack", 6}, {"hero_hurt", 3}, {"coin", 4}, {"spark", 5}}};
    for (const auto& [name, frames] : sheets) {
        ASSERT_TRUE(import(samplePath(name + QString(".png"))));
        EXPECT_EQ(project.sources.last().frames.size(), frames) << name;
    }
}

TEST_F(ImportTest, AKeyColourBecomesClear)
{
    QImage sheet = distinctPixels(cellSize);
    sheet.fill(0xFFFF00FF);
    sheet.setPixel(3, 4, 0xFF102030);
    ASSERT_TRUE(import(sandbox.write("k.png", sheet), {.keyColor = 0xFFFF00FF}));
    EXPECT_EQ(art().frame("k_0")->image.pixels.size(), QSize(1, 1));
}

TEST_F(ImportTest, NumberedFilesAndNamesPlayInNaturalOrder)
{
    for (const int number : {10, 2, 1})
        sandbox.write(fill("roll/r_%1.png", number), distinctPixels(cellSize, number));
    sandbox.write("roll/._r_1.png", QByteArray("junk"));
    sandbox.write("roll/Thumbs.db", QByteArray("junk"));
    ASSERT_TRUE(import(sandbox.path("roll")));
    ASSERT_TRUE(import(writeAtlas("a.json", {"r_10", "r_2", "r_1"})));
    EXPECT_EQ(clips(), "roll: roll/r_1 roll/r_2 roll/r_10; r: r_1 r_2 r_10");
}

TEST_F(ImportTest, AFolderOfStripsGivesAClipForEachAndTakenNamesGoUnderTheirFolder)
{
    for (const QString folder : {"fox", "bat"}) {
        sandbox.write(folder + "/idle.png", stripOf(cellSize, {1, 2}));
        sandbox.write(folder + "/jump (16x16).png", stripOf(cellSize, {3}));
        ASSERT_TRUE(import(sandbox.path(folder)));
    }
    EXPECT_EQ(clips(),
              "idle: idle_0 idle_1; jump: jump_0; bat/idle: bat/idle_0 bat/idle_1; bat/jump: bat/jump_0");
}

TEST_F(ImportTest, SomeImagesOfAFolderAreOneSource)
{
    QStringList files;
    for (const char* name : {"walk_10", "walk_2", "jump_1"})
        files.append(sandbox.write(fill("fox/%1.png", name), distinctPixels(cellSize)));
    ImageCache images;
    project = importInto({}, files.first(2), {}, {images, progress, messages}).value().project;
    EXPECT_EQ(clips(), "walk: walk/walk_2 walk/walk_10");
    EXPECT_EQ(art().frames().size(), 2);
    EXPECT_TRUE(mentions(messages.text(), {"1 clip guessed from their names"}));
}

TEST_F(ImportTest, AFolderOfFoldersGivesAClipForEach)
{
    for (const char* file : {"fox/idle/0.png", "fox/idle/1.png", "fox/run/0.png"})
        sandbox.write(file, distinctPixels(cellSize));
    ASSERT_TRUE(import(sandbox.path("fox"), {.prefix = "fox"}));
    EXPECT_EQ(clips(), "fox/idle: fox/idle/0 fox/idle/1; fox/run: fox/run/0");
}

TEST_F(ImportTest, AnUnreadableAtlasInAFolderIsLeftOutWithAWarning)
{
    sandbox.write("fox/idle.png", stripOf(cellSize, {1, 2}));
    sandbox.write("fox/old.json", contentsOf(writeAtlas("a.json", {"x"})));
    ASSERT_TRUE(import(sandbox.path("fox")));
    EXPECT_EQ(clips(), "idle: idle_0 idle_1");
    EXPECT_TRUE(mentions(messages.text(Severity::Warning),
                         {"old.json: it is left out", "page.png: the file is missing"}));
}

TEST_F(ImportTest, AtlasNamesThatAreTakenGoUnderTheSource)
{
    ASSERT_TRUE(import(writeAtlas("fox.json", {"idle1", "idle2"})));
    ASSERT_TRUE(import(writeAtlas("bat.json", {"idle1", "idle2"})));
    ASSERT_TRUE(import(sandbox.path("bat.json")));
    EXPECT_EQ(clips(), "idle: idle1 idle2; bat/idle: bat/idle1 bat/idle2");
    EXPECT_EQ(checkProject(project, art(), {}).text(), "");
}

TEST_F(ImportTest, ATrimmedAndRotatedFrameIsRebuiltExactlyInEitherFormAndEncoding)
{
    const QImage figure = distinctPixels({10, 20});
    QImage page = clearImage({30, 30});
    for (int j = 0; j < 20; ++j) {
        for (int i = 0; i < 10; ++i)
            page.setPixel(3 + 20 - 1 - j, 4 + i, figure.pixel(i, j));
    }
    sandbox.write("絵/page.png", page);
    const QString fields =
        R"("frame": {"x": 3, "y": 4, "w": 10, "h": 20}, "rotated": true, "trimmed": true, "pivot": {"x": 0.25, "y": 1},
        "spriteSourceSize": {"x": 5, "y": 7, "w": 10, "h": 20}, "sourceSize": {"w": 32, "h": 32})";
    const QString hash = R"({"frames": {"a": {)" + fields + R"(}}, "meta": {"image": "page.png"}})";
    const QString array =
        R"({"frames": [{"filename": "a", )" + fields + R"(}], "meta": {"image": "PAGE.png"}})";
    const QByteArray utf16 =
        QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom).encode(hash);
    for (const QByteArray& text : {hash.toUtf8(), array.toUtf8(), utf16}) {
        project = {};
        ASSERT_TRUE(import(sandbox.write("絵/atlas.json", text))) << messages.text().toStdString();
        EXPECT_EQ(art().frame("a")->image.untrimmed(), onCanvas({32, 32}, {5, 7}, figure));
        EXPECT_EQ(project.clips.at(0).anchor, Anchor::at({8, 32}));
    }
}

TEST_F(ImportTest, AnAtlasImageIsLookedForBesideIt)
{
    ASSERT_TRUE(import(writeAtlas("a.json", {"x"}, R"(C:\\Users\\art\\page.png)")));
    EXPECT_TRUE(mentions(messages.text(), {"so page.png is used"}));
    ASSERT_TRUE(import(writeAtlas("page.json", {"y"}, "wrong.png")));
    EXPECT_TRUE(mentions(messages.text(), {"so page.png is used"}));
    EXPECT_FALSE(import(writeAtlas("b.json", {"z"}, "wrong.png")));
    EXPECT_TRUE(mentions(messages.text(), {"wrong.png: the file is missing"}));
}

TEST_F(ImportTest, BadInputIsNamedAndAddsNothing)
{
    const auto failure = [&](const QString& path, const ImportOptions& options = {}) {
        return import(path, options) ? QString() : messages.text(Severity::Error);
    };
    const QByteArray atlas = contentsOf(writeAtlas("a.json", {"x"}));
    EXPECT_TRUE(mentions(failure(sandbox.path("gone.png")), {"gone.png: the file is missing"}));
    EXPECT_TRUE(mentions(failure(sandbox.write("cut.png", contentsOf(samplePath("hero.png")).first(900))),
                         {"cut.png", "cut short"}));
    EXPECT_TRUE(
        mentions(failure(sandbox.write("t.png", QByteArray("hello"))), {"t.png: this is not an image"}));
    EXPECT_TRUE(
        mentions(failure(sandbox.write("cut.json", atlas.first(30))), {"cut.json: line 1", "cut short"}));
    EXPECT_TRUE(
        mentions(failure(sandbox.write("far.json", QByteArray(atlas).replace("\"y\": 0", "\"y\": 99"))),
                 {"far.json: line 1, frame \"x\"", "outside the image"}));
    EXPECT_TRUE(mentions(failure(samplePath("hero.png"), {.slicing = Slicing::grid({64, 64})}),
                         {"no cell of 64 × 64"}));
    EXPECT_EQ(project, Project());
}

TEST_F(ImportTest, NamesKeepTheirArtWhenTheSheetChanges)
{
    ASSERT_TRUE(
        import(sandbox.write("s.png", stripOf(cellSize, {1, 2, 3})), {.slicing = Slicing::grid(cellSize)}));
    sandbox.write("s.png", stripOf(cellSize, {7, 9, 2, 3}));
    EXPECT_EQ(art().frame("s_0")->image.untrimmed(), stripOf(cellSize, {7})) << "repainted in place";
    EXPECT_EQ(art().frame("s_1")->image.untrimmed(), stripOf(cellSize, {2})) << "moved by an insertion";
    EXPECT_EQ(art().frames().size(), 4);

    sandbox.write("s.png", stripOf(cellSize, {2, 3}));
    EXPECT_TRUE(mentions(checkProject(project, art(), {}).text(Severity::Error),
                         {R"(key 0: the frame "s_0" is no longer in)"}));
}

TEST_F(ImportTest, AMissingImageIsOneErrorAndLosesNothing)
{
    ASSERT_TRUE(import(sandbox.write("s.png", stripOf(cellSize, {1, 2}))));
    const QByteArray original = serializeProject(project, sandbox.path("p.celw"));
    QFile::remove(sandbox.path("s.png"));
    const LoadedProject loaded = open(sandbox.write("p.celw", original));
    const Diagnostics problems = checkProject(loaded.project, loaded.art, loaded.path);
    EXPECT_EQ(problems.list().size(), 1);
    EXPECT_TRUE(mentions(problems.text(), {"p.celw: source \"s\"", "s.png: the file is missing"}));
    EXPECT_EQ(serializeProject(loaded.project, loaded.path), original);
}

TEST_F(ImportTest, CorpusStripsAndAtlasGiveTheirClips)
{
    const QString strips = corpusPath("character/pixel-adventure-strips");
    if (strips.isEmpty())
        GTEST_SKIP() << noCorpus;
    ASSERT_TRUE(import(strips));
    EXPECT_EQ(namesOf(project.clips).join(u','), "Double Jump,Fall,Hit,Idle,Jump,Run,Wall Jump");
    EXPECT_EQ(findNamed(project.clips, "Run")->keys.size(), 12);
    ASSERT_TRUE(import(corpusPath("texturepacker-json/sunny-land-array")));
    EXPECT_EQ(art().frames().size(), 39 + 57);
    EXPECT_TRUE(
        mentions(clips(), {"player/jump/player-jump-1: player/jump/player-jump-1;", "eagle/eagle-attack: "}));
    ASSERT_TRUE(import(corpusPath("character/kenney-robot-poses")));
    EXPECT_EQ(findNamed(project.clips, "walk")->keys.size(), 8);
}

} // namespace
} // namespace cel::test
