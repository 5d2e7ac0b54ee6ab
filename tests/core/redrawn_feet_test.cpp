// A lone sheet's clips follow nothing, and yet its character must stand in cells of a new size.
#include "live_art_fixture.h"

namespace cel::test {
namespace {

class RedrawnFeet : public testing::Test, protected LiveArt {
protected:
    RedrawnFeet()
    {
        draw({48, 32});
        import("attack.png");
    }

    void draw(QSize cell) { sandbox.write("attack.png", posedSheet({1, 2, 3, 4, 5}, cell)); }
    [[nodiscard]] Anchor anchor() const { return clipNamed("attack").anchor; }
};

TEST_F(RedrawnFeet, TheAnchorGoesWhereAnImportWouldPutIt)
{
    const QByteArray before = text();
    ASSERT_EQ(anchor().resolve({48, 32}).y(), 30);
    draw({64, 48});
    rescan();
    const Anchor followed = anchor();
    EXPECT_EQ(followed.resolve({64, 48}).y(), 46);
    EXPECT_EQ(textHeadless(), text());
    document.undoStack().undo();
    EXPECT_EQ(text(), before);

    import("attack.png");
    EXPECT_EQ(anchor(), followed);
}

TEST_F(RedrawnFeet, TheOldCellsBringBackTheOldAnchor)
{
    const QByteArray before = text();
    for (const QSize cell : {QSize(64, 48), QSize(96, 72), QSize(48, 32)}) {
        draw(cell);
        rescan();
        EXPECT_EQ(anchor().resolve(cell).y(), cell.height() - 2);
    }
    EXPECT_EQ(text(), before);
}

TEST_F(RedrawnFeet, AnAnchorElsewhereStays)
{
    edit("attack", [](Clip& clip) { clip.anchor = Anchor::at({20, 12}); });
    draw({64, 48});
    rescan();
    EXPECT_EQ(shownBy("attack"), posedFigures({1, 2, 3, 4, 5}, {64, 48}));
    EXPECT_EQ(anchor(), Anchor::at({20, 12}));
}

} // namespace
} // namespace cel::test
