#include "live_art_fixture.h"

#include <numeric>

namespace cel::test {
namespace {

const QSize firstCell(48, 32);

QList<int> posesUpTo(int count)
{
    QList<int> poses(count);
    std::iota(poses.begin(), poses.end(), 1);
    return poses;
}

QList<QImage> framesIn(const Document& document)
{
    QList<QImage> images;
    for (const Frame* frame : document.art().frames())
        images.append(frame->image.untrimmed());
    return images;
}

TEST(RedrawnCells, AsManyCellsOfAnySizeKeepTheirKeys)
{
    for (const Slicing& slicing : {Slicing::grid(firstCell), Slicing::strip(5)}) {
        for (const QSize cell : {QSize(64, 48), QSize(96, 64), QSize(96, 32), QSize(48, 48), QSize(48, 64),
                                 QSize(50, 34), QSize(24, 24), QSize(144, 96)}) {
            SCOPED_TRACE(fill("%1 x %2, count %3", cell.width(), cell.height(), slicing.count).toStdString());
            LiveArt live;
            live.sandbox.write("s.png", posedSheet(posesUpTo(5), firstCell));
            live.import("s.png", {.slicing = slicing});
            live.edit("s", [](Clip& clip) { clip.keys[3].events = {{"hit"}}; });
            live.save();
            live.sandbox.write("s.png", posedSheet(posesUpTo(5), cell, 1));
            live.rescan();
            EXPECT_EQ(live.errors(), "");
            EXPECT_TRUE(framesIn(live.document) == posedFigures(posesUpTo(5), cell, 1));
            EXPECT_TRUE(live.shownBy("s") == framesIn(live.document));
            EXPECT_EQ(live.eventsOf("s"), "- - - hit -");
            EXPECT_EQ(live.text(), live.textHeadless());
        }
    }
}

TEST(RedrawnCells, AnyOtherLayoutIsCutRightlyOrNotAtAll)
{
    int cutRightly = 0;
    int all = 0;
    for (const int rows : {1, 2}) {
        for (const int columns : {2, 3, 4, 5, 6, 8}) {
            for (const QSize cell :
                 {firstCell, QSize(64, 48), QSize(64, 32), QSize(32, 32), QSize(60, 32), QSize(96, 64)}) {
                SCOPED_TRACE(
                    fill("%1 x %2 of %3 x %4", columns, rows, cell.width(), cell.height()).toStdString());
                LiveArt live;
                live.sandbox.write("s.png", posedSheet(posesUpTo(4 * rows), firstCell, 0, rows));
                live.import("s.png", {.slicing = Slicing::grid(firstCell)});
                live.sandbox.write("s.png", posedSheet(posesUpTo(columns * rows), cell, 1, rows));
                live.rescan();
                const bool isRight =
                    framesIn(live.document) == posedFigures(posesUpTo(columns * rows), cell, 1);
                EXPECT_TRUE(isRight || live.errors().contains("redrawn"));
                EXPECT_TRUE(isRight || (cell != firstCell && columns != 4));
                cutRightly += isRight ? 1 : 0;
                ++all;
            }
        }
    }
    EXPECT_GT(cutRightly, all * 2 / 3);
}

TEST(RedrawnCells, CellsThatGrowRoundTheSameFiguresAreNotSplit)
{
    LiveArt live;
    live.sandbox.write("s.png", posedSheet(posesUpTo(3), firstCell));
    live.import("s.png", {.slicing = Slicing::grid(firstCell)});
    QImage wider = clearImage({3 * 144, 32});
    for (int i = 0; i < 3; ++i)
        copyPixels(posedFigure(i + 1, firstCell), wider, {144 * i + 48, 0});
    live.sandbox.write("s.png", wider);
    live.rescan();
    EXPECT_EQ(live.document.source()->slicing.cell, QSize(144, 32));
    EXPECT_TRUE(
        mentions(live.document.lastChangeOf(live.document.source()->id)->describe({}).text(Severity::Warning),
                 {"144 × 32 px"}));
}

TEST(RedrawnCells, ACroppedStripThatIsRecolouredKeepsItsCells)
{
    LiveArt live;
    live.sandbox.write("s.png", posedSheet(posesUpTo(5), firstCell).copy(0, 0, 230, 32));
    live.import("s.png", {.slicing = Slicing::grid(firstCell)});
    live.sandbox.write("s.png", posedSheet(posesUpTo(5), firstCell, 1).copy(0, 0, 230, 32));
    live.rescan();
    EXPECT_EQ(live.errors(), "");
    EXPECT_TRUE(live.shownBy("s") == posedFigures(posesUpTo(5), firstCell, 1));
}

TEST(RedrawnCells, AStripOfACharacterStandsOnItsFeetInItsNewCells)
{
    LiveArt live;
    live.sandbox.write("fox/idle.png", posedSheet(posesUpTo(4), firstCell));
    live.sandbox.write("fox/run.png", posedSheet(posesUpTo(5), firstCell, 1));
    live.import("fox");
    live.sandbox.write("fox/run.png", posedSheet(posesUpTo(5), {64, 48}, 1));
    live.rescan();
    EXPECT_TRUE(live.shownBy("run") == posedFigures(posesUpTo(5), {64, 48}, 1));
    EXPECT_EQ(live.clipNamed("run").anchor.resolve({64, 48}).y(), 46);
}

TEST(RedrawnCells, TilesThatAreRepaintedKeepTheirGrid)
{
    LiveArt live;
    live.sandbox.write("s.png", distinctPixels({64, 32}, 1));
    live.import("s.png", {.slicing = Slicing::grid({16, 16})});
    live.sandbox.write("s.png", distinctPixels({64, 32}, 2));
    live.rescan();
    EXPECT_EQ(live.errors(), "");
    EXPECT_EQ(live.document.art().frames().size(), 8);
}

TEST(RedrawnCells, DoubtIsAnErrorUntilTheUserSaysHowToCut)
{
    LiveArt live;
    live.sandbox.write("s.png", distinctPixels({64, 16}, 1));
    live.import("s.png", {.slicing = Slicing::grid({16, 16})});
    live.sandbox.write("s.png", distinctPixels({80, 24}, 2));
    live.rescan();
    EXPECT_TRUE(mentions(live.errors(), {"s.png", "redrawn"}));
    live.document.editSource("cut", [&](const SourceArt& art) {
        return art.resliced([](Source& source) { source.slicing.cell = {20, 24}; }, *live.document.images());
    });
    EXPECT_EQ(live.errors(), "");
    EXPECT_EQ(live.shownBy("s").at(3), distinctPixels({80, 24}, 2).copy(60, 0, 20, 24));
    live.document.undoStack().undo();
    EXPECT_TRUE(mentions(live.errors(), {"redrawn"}));
}

TEST(RedrawnCells, RectanglesDoNotChopAnEnlargedSheet)
{
    LiveArt live;
    live.sandbox.write("s.png", posedSheet(posesUpTo(2), firstCell));
    live.import("s.png", {.slicing = Slicing{.mode = Slicing::Mode::Manual,
                                             .rects = {{0, 0, 48, 32}, {48, 0, 48, 32}}}});
    live.sandbox.write("s.png", posedSheet(posesUpTo(2), firstCell * 2));
    live.rescan();
    EXPECT_TRUE(mentions(live.errors(), {"redrawn"}));
}

} // namespace
} // namespace cel::test
