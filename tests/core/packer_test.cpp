#include "support/gtest.h"

#include "packing/packer.h"

#include <QSet>

#include <bit>
#include <random>

namespace cel::test {
namespace {

using Groups = QList<QList<int>>;

QList<QSize> randomSizes(int count, int longest, unsigned seed = 3)
{
    std::mt19937 random(seed);
    const auto side = [&] { return 1 + static_cast<int>(random() % longest); };
    QList<QSize> sizes;
    while (sizes.size() < count)
        sizes.append(QSize{side(), side()});
    return sizes;
}

void expectLegalPage(const PackedPage& page, const QList<QSize>& sizes, const PageRules& rules)
{
    for (const int side : {page.size.width(), page.size.height()}) {
        ASSERT_LE(side, rules.maxSize);
        ASSERT_TRUE(!rules.powerOfTwo || std::has_single_bit(static_cast<unsigned>(side)));
    }
    QList<QRect> earlier;
    for (const PackedPage::Spot& spot : page.spots) {
        ASSERT_TRUE(rules.rotate || !spot.rotated);
        ASSERT_TRUE(earlier.isEmpty() || earlier.last().y() <= spot.position.y());
        const QRect rect(spot.position, spot.rotated ? sizes[spot.index].transposed() : sizes[spot.index]);
        ASSERT_TRUE(QRect({}, page.size).contains(rect));
        const QRect padded = rect + QMargins(1, 1, 1, 1) * rules.padding;
        ASSERT_TRUE(std::none_of(earlier.begin(), earlier.end(),
                                 [&](QRect other) { return padded.intersects(other); }));
        earlier.append(rect);
    }
}

/// Also checks that every size is there, within its page and clear of the others.
QList<PackedPage> pack(const QList<QSize>& sizes, const PageRules& rules, const Groups& groups = {})
{
    const QList<PackedPage> pages = packRectangles(sizes, groups, rules, Progress());
    QList<int> placed;
    for (const PackedPage& page : pages) {
        expectLegalPage(page, sizes, rules);
        for (const PackedPage::Spot& spot : page.spots)
            placed.append(spot.index);
    }
    EXPECT_EQ(QSet<int>(placed.begin(), placed.end()).size(), sizes.size());
    EXPECT_TRUE(rules.repeatShared || placed.size() == sizes.size());
    return pages;
}

bool isOnOnePage(const QList<int>& group, const QList<PackedPage>& pages)
{
    return std::any_of(pages.begin(), pages.end(), [&](const PackedPage& page) {
        QSet<int> missing(group.begin(), group.end());
        for (const PackedPage::Spot& spot : page.spots)
            missing.remove(spot.index);
        return missing.isEmpty();
    });
}

TEST(Packer, RandomSizesKeepTheirPaddingAndTheirPage)
{
    for (const int maxSize : {60, 256, 4096})
        EXPECT_EQ(pack(randomSizes(200, 60), {maxSize, 2}).size() == 1, maxSize == 4096);
}

TEST(Packer, EveryMixOfRulesAndGroupsGivesLegalPages)
{
    std::mt19937 random(7);
    const auto below = [&](qsizetype limit) { return static_cast<int>(random() % limit); };
    for (unsigned round = 0; round < 48; ++round) {
        SCOPED_TRACE(round);
        const PageRules rules{32 << below(2), below(4), (round & 1U) != 0, (round & 2U) != 0,
                              (round & 4U) != 0};
        const QList<QSize> sizes = randomSizes(1 + below(16), 32, round);
        Groups groups(below(6));
        for (QList<int>& group : groups) {
            for (int count = below(6); count > 0; --count)
                group.append(below(sizes.size()));
        }
        pack(sizes, rules, groups);
    }
}

TEST(Packer, MixedSizesFillTheirPage)
{
    const QList<QSize> sizes = randomSizes(450, 128);
    double area = 0;
    for (const QSize size : sizes)
        area += size.width() * size.height();
    const QSize page = pack(sizes, {.rotate = true}).first().size;
    EXPECT_GT(area / page.width() / page.height(), 0.97);
}

TEST(Packer, EqualSizesMakeAnUprightGrid)
{
    const PackedPage page = pack(QList<QSize>(12, {30, 40}), {.rotate = true}).first();
    EXPECT_EQ(page.size, QSize(120, 120));
    EXPECT_TRUE(std::none_of(page.spots.begin(), page.spots.end(), [](auto spot) { return spot.rotated; }));
}

TEST(Packer, TurningSavesAPage)
{
    const QList<QSize> sizes{{64, 32}, {32, 64}};
    EXPECT_EQ(pack(sizes, {.maxSize = 64}).size(), 2);
    EXPECT_EQ(pack(sizes, {.maxSize = 64, .rotate = true}).size(), 1);
}

TEST(Packer, PowersOfTwoAreTheSmallestThatWillDo)
{
    EXPECT_EQ(pack(QList<QSize>(8, {30, 30}), {.padding = 2, .powerOfTwo = true}).first().size,
              QSize(128, 64));
}

TEST(Packer, GroupsThatFitStayOnOnePage)
{
    const QList<QSize> sizes = randomSizes(120, 40);
    Groups groups(13);
    for (int index = 0; index < 110; ++index)
        groups[index < 60 ? index % 12 : 12].append(index);
    const QList<PackedPage> pages = pack(sizes, {128, 2}, groups);
    EXPECT_FALSE(isOnOnePage(groups.takeLast(), pages));
    for (const QList<int>& group : std::as_const(groups))
        EXPECT_TRUE(isOnOnePage(group, pages));
    EXPECT_LE(pages.size(), pack(sizes, {128, 2}).size() + 1);
}

TEST(Packer, HundredsOfPagesAreStillFullAndKeepTheirGroups)
{
    const QList<QSize> sizes = randomSizes(10000, 32);
    Groups groups(1800);
    for (int index = 0; index < 9000; ++index)
        groups[index / 5].append(index);
    const QList<PackedPage> pages = pack(sizes, {.maxSize = 128}, groups);
    QList<qsizetype> pageOf(sizes.size());
    double area = 0;
    for (qsizetype page = 0; page < pages.size(); ++page) {
        for (const PackedPage::Spot& spot : pages[page].spots) {
            pageOf[spot.index] = page;
            area += sizes[spot.index].width() * sizes[spot.index].height();
        }
    }
    for (int index = 0; index < 9000; ++index)
        ASSERT_EQ(pageOf[index], pageOf[index / 5 * 5]);
    EXPECT_GT(area / (128.0 * 128 * pages.size()), 0.88);
}

TEST(Packer, ASizeThatGroupsOnTwoPagesShareIsRepeatedIfAsked)
{
    const Groups groups{{0, 1, 2, 3}, {3, 4, 5, 6}};
    const QList<PackedPage> pages =
        pack(QList<QSize>(7, {8, 8}), {.maxSize = 16, .repeatShared = true}, groups);
    EXPECT_EQ(pages.size(), 2);
    EXPECT_TRUE(isOnOnePage(groups[0], pages) && isOnOnePage(groups[1], pages));
}

} // namespace
} // namespace cel::test
