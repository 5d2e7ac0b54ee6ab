#include "support/gtest.h"

#include "slicing/feet.h"
#include "slicing/islands.h"

#include <random>

namespace cel::test {
namespace {

QImage sheetOf(const QList<QRect>& blocks)
{
    QImage sheet = clearImage({100, 64});
    for (const QRect block : blocks)
        copyPixels(distinctPixels(block.size()), sheet, block.topLeft());
    return sheet;
}

QList<QRect> islandsOf(const QList<QRect>& blocks)
{
    return Islands(sheetOf(blocks), Slicing().mergeDistance, Slicing().minSize).rects();
}

/// Clears the shape at `start`, and returns its bounds.
QRect flood(QImage& image, QPoint start)
{
    QRect bounds;
    for (QList<QPoint> open{start}; !open.isEmpty();) {
        const QPoint at = open.takeLast();
        if (!image.valid(at) || image.pixel(at) == 0)
            continue;
        image.setPixel(at, 0);
        bounds |= QRect(at, at);
        for (int around = 0; around < 9; ++around)
            open.append(at + QPoint(around % 3 - 1, around / 3 - 1));
    }
    return bounds;
}

QList<QRect> floodAll(QImage image)
{
    QList<QRect> rects;
    for (int i = 0; i < image.width() * image.height(); ++i) {
        if (const QRect bounds = flood(image, {i % image.width(), i / image.width()}); bounds.isValid())
            rects.append(bounds);
    }
    return rects;
}

QImage noise(int seed)
{
    std::mt19937 random(seed);
    const int width = std::array{1, 37, 63, 64, 65, 128, 150}[seed % 7];
    QImage image = clearImage({width, 1 + static_cast<int>(random() % 30)});
    const auto density = 5 + random() % 65;
    for (int i = 0; i < width * image.height(); ++i)
        image.setPixel(i % width, i / width, random() % 100 < density ? 0x01000000 + i : 0);
    return image;
}

qsizetype visiblePixels(const QImage& image)
{
    qsizetype count = 0;
    for (int y = 0; y < image.height(); ++y)
        count += image.width() - std::count(rowOf(image, y), rowOf(image, y) + image.width(), QRgb{0});
    return count;
}

TEST(Islands, AreWhatAFloodFillFinds)
{
    for (int seed = 0; seed < 140; ++seed) {
        const QList<QRect> found = Islands(noise(seed), 0, 1).rects();
        const QList<QRect> expected = floodAll(noise(seed));
        EXPECT_TRUE(std::is_permutation(found.begin(), found.end(), expected.begin(), expected.end()))
            << seed;
    }
}

TEST(Islands, ShareOutEveryPixelOnceHoweverTheyMerge)
{
    for (int seed = 0; seed < 140; ++seed) {
        const QImage image = noise(seed);
        const Islands islands(image, seed % 5, 1);
        qsizetype count = 0;
        for (int index = 0; index < islands.count(); ++index)
            count += visiblePixels(islands.pixels(index));
        EXPECT_EQ(count, visiblePixels(image)) << seed;
        EXPECT_EQ(image, noise(seed));
    }
}

TEST(Islands, ComeInReadingOrderDespiteUnevenTops)
{
    const QList<QRect> blocks{{0, 5, 16, 16}, {20, 0, 16, 16}, {40, 3, 16, 16}, {0, 30, 16, 16}};
    EXPECT_EQ(islandsOf(blocks), blocks);
}

TEST(Islands, ASparkJoinsItsBodyAndTheNextFigureDoesNot)
{
    EXPECT_EQ(islandsOf({{0, 0, 16, 16}, {18, 4, 2, 2}, {30, 0, 16, 16}}),
              (QList<QRect>{{0, 0, 20, 16}, {30, 0, 16, 16}}));
}

TEST(Islands, TwoWholeFiguresOnePixelApartStayTwo)
{
    const QList<QRect> blocks{{0, 0, 16, 16}, {17, 0, 12, 16}};
    EXPECT_EQ(islandsOf(blocks), blocks);
}

TEST(Islands, ASparkBetweenTwoFiguresJoinsOnlyTheNearer)
{
    EXPECT_EQ(islandsOf({{0, 0, 16, 16}, {18, 4, 2, 2}, {21, 0, 16, 16}}),
              (QList<QRect>{{0, 0, 16, 16}, {18, 0, 19, 16}}));
}

TEST(Islands, TheMergeDistanceCountsClearPixelsAndLoneSpecksAreLeftOut)
{
    const QImage sheet = sheetOf({{0, 0, 16, 16}, {4, 19, 1, 1}});
    EXPECT_EQ(Islands(sheet, 3, 2).rects(), (QList<QRect>{{0, 0, 16, 20}}));
    EXPECT_EQ(Islands(sheet, 2, 2).rects(), (QList<QRect>{{0, 0, 16, 16}}));
    EXPECT_EQ(Islands(sheet, 2, 1).rects().size(), 2);
}

TEST(FeetPosition, IsUnderTheBodyWhateverSticksOut)
{
    const QRect body(40, 10, 12, 20);
    const QList<QList<QRect>> extras{
        {}, {{52, 18, 40, 2}}, {{2, 18, 38, 3}}, {{52, 18, 14, 1}, {66, 0, 2, 60}}};
    for (const QList<QRect>& extra : extras)
        EXPECT_EQ(feetPosition(sheetOf(extra + QList{body})), QPoint(46, 30));
}

} // namespace
} // namespace cel::test
