#include "support/gtest.h"

#include "base/text.h"
#include "import/importer.h"

#include <QProcess>

namespace cel::test {
namespace {

constexpr QRgb magenta = 0xFFFF00FF;
const QSize squareCell(16, 16);

QImage onMagenta(QImage art)
{
    for (int y = 0; y < art.height(); ++y)
        std::replace(rowOf(art, y), rowOf(art, y) + art.width(), QRgb{0}, magenta);
    return art;
}

class SlicingImportTest : public testing::Test {
protected:
    Project import(const QString& path, const ImportOptions& options = {})
    {
        messages = {};
        const auto result = importInto({}, {path}, options, {images, progress, messages});
        return result ? result->project : Project();
    }

    SourceContent read(const QImage& sheet, const Slicing& slicing)
    {
        return readSource({.name = "s", .path = sandbox.write("s.png", sheet), .slicing = slicing},
                          {images, progress, messages});
    }

    int runImport(const QStringList& options)
    {
        QProcess process;
        process.start(CELWRIGHT_PROGRAM,
                      QStringList{"import"} + options +
                          QStringList{sandbox.path("s.png"), "-o", sandbox.path("p.celw")});
        return process.waitForFinished() ? process.exitCode() : -1;
    }

    Sandbox sandbox;
    ImageCache images;
    Progress progress;
    Diagnostics messages;
};

TEST_F(SlicingImportTest, OneBodyIsDrawnInTheSamePlaceWithAndWithoutASpear)
{
    QImage sheet = onCanvas({100, 30}, {2, 4}, distinctPixels({11, 20}));
    copyPixels(distinctPixels({11, 20}), sheet, {60, 7});
    copyPixels(distinctPixels({25, 2}), sheet, {35, 15});
    const Project project =
        import(sandbox.write("s.png", sheet), {.slicing = Slicing{.mode = Slicing::Mode::Islands}});
    ASSERT_EQ(project.clips.size(), 1);
    const Clip& clip = project.clips.first();
    ASSERT_EQ(clip.keys.size(), 2);
    EXPECT_EQ(clip.keys[0].anchor.value_or(clip.anchor).resolve({11, 20}), QPointF(5, 20));
    EXPECT_EQ(clip.keys[1].anchor.value_or(clip.anchor).resolve({36, 20}), QPointF(25 + 5, 20));
}

TEST_F(SlicingImportTest, AnIslandHoldsOnlyItsOwnPixels)
{
    QImage corner = onCanvas({30, 30}, {}, distinctPixels({8, 30}));
    copyPixels(distinctPixels({30, 8}), corner, {0, 22});
    QImage sheet = onCanvas({40, 30}, {}, corner);
    copyPixels(distinctPixels({24, 18}), sheet, {12, 1});
    const SourceContent content = read(sheet, {.mode = Slicing::Mode::Islands});
    ASSERT_EQ(content.cuts.size(), 2);
    EXPECT_EQ(content.cuts[0].image.untrimmed(), corner);
    EXPECT_EQ(content.cuts[1].name, "s_1");
    EXPECT_EQ(content.cuts[1].origin.rect, QRect(12, 1, 24, 18));
    EXPECT_EQ(content.sheet, sheet);
    EXPECT_EQ(content.grid.count(), 0);
}

TEST_F(SlicingImportTest, GivenRectanglesKeepTheirOrderAndBadOnesAreNamed)
{
    const QImage sheet = distinctPixels({32, 16});
    const QList<QRect> rects{{20, 2, 12, 14}, {30, 0, 8, 8}, {0, 0, 0, 4}, {0, 0, 25, 5}};
    const SourceContent content = read(sheet, {.mode = Slicing::Mode::Manual, .rects = rects});
    ASSERT_EQ(content.cuts.size(), 2);
    EXPECT_EQ(content.cuts[0].image.untrimmed(), sheet.copy(rects[0]));
    EXPECT_EQ(content.cuts[1].name, "s_3");
    EXPECT_TRUE(mentions(messages.text(Severity::Error), {"s.png", "rectangle 1", "32 × 16", "rectangle 2"}));
}

TEST_F(SlicingImportTest, AMergeDistanceOutOfRangeIsAnError)
{
    EXPECT_TRUE(read(distinctPixels(squareCell), {.mode = Slicing::Mode::Islands, .mergeDistance = -1})
                    .cuts.isEmpty());
    EXPECT_TRUE(mentions(messages.text(Severity::Error), {"merge distance"}));
}

TEST_F(SlicingImportTest, AKeyColourIsDetectedUnlessOneIsGiven)
{
    const QString path = sandbox.write("s.png", onMagenta(stripOf(squareCell, {1, 2, 3, 4})));
    EXPECT_EQ(import(path).sources.value(0).keyColor, magenta);
    EXPECT_TRUE(mentions(messages.text(), {"#ff00ff", "4 frames"}));
    EXPECT_EQ(import(path, {.slicing = Slicing::strip(2)}).sources.value(0).keyColor, magenta);
    EXPECT_EQ(import(path, {.keyColor = 0xFF123456}).sources.value(0).keyColor, 0xFF123456);
}

TEST_F(SlicingImportTest, OnlyADoubtfulGuessListsTheOthers)
{
    import(sandbox.write("opaque.png", distinctPixels({64, 16})));
    EXPECT_TRUE(mentions(messages.text(), {"guess", "--grid 16x16"}));
    import(sandbox.write("plain.png", stripOf(squareCell, {1, 2, 3, 4})));
    EXPECT_FALSE(messages.text().contains("guess"));
}

TEST_F(SlicingImportTest, AFoldersStripsShareTheirKeyColourButKeepCellsThatPlainlyDiffer)
{
    sandbox.write("fox/attack.png", onMagenta(stripOf({32, 16}, {1, 2, 3})));
    sandbox.write("fox/jump.png", onMagenta(stripOf(squareCell, {1})));
    sandbox.write("fox/run.png", onMagenta(stripOf(squareCell, {1, 2, 3, 4, 5, 6, 7, 8})));
    QList<qsizetype> counts;
    for (const Source& source : import(sandbox.path("fox")).sources) {
        counts.append(source.frames.size());
        EXPECT_EQ(source.keyColor, magenta);
    }
    EXPECT_EQ(counts, (QList<qsizetype>{3, 1, 8}));
}

TEST_F(SlicingImportTest, NumberedImagesOfOneSizeAreNeverCut)
{
    for (int number = 0; number < 3; ++number)
        sandbox.write(fill("eyes/%1.png", number), stripOf(squareCell, {1, 2, 3}));
    const Project project = import(sandbox.path("eyes"));
    ASSERT_EQ(project.sources.size(), 1);
    EXPECT_EQ(project.sources.first().frames.size(), 3);
}

TEST_F(SlicingImportTest, TheCommandLineTakesIslandsAndLayersAndRefusesWhatConflicts)
{
    sandbox.write("s.png", stripOf(squareCell, {1, 2}));
    EXPECT_EQ(runImport({"--islands", "--grid", "16"}), 2);
    EXPECT_EQ(runImport({"--merge", "2"}), 2);
    EXPECT_EQ(runImport({"--show-layer", "a", "--hide-layer", "a"}), 2);
    ASSERT_EQ(runImport({"--islands", "--merge", "1", "--min-size", "3", "--show-layer", "a", "--hide-layer",
                         "b/c", "--show-layer", "d"}),
              0);
    const Source source = open(sandbox.path("p.celw")).project.sources.value(0);
    EXPECT_EQ(source.slicing, (Slicing{.mode = Slicing::Mode::Islands, .mergeDistance = 1, .minSize = 3}));
    EXPECT_EQ(source.layers, (QMap<QString, bool>{{"a", true}, {"b/c", false}, {"d", true}}));
}

} // namespace
} // namespace cel::test
