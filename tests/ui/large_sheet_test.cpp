#include "driver.h"

namespace cel::test {

class LargeSheetTest : public EditorTest {
    Q_OBJECT

    qsizetype frameCount() { return user->document().art().frames().size(); }

private slots:
    void aChangeOfGridIsOneStep()
    {
        user->drop({user->sandbox.write("s.png", distinctPixels({2048, 1024}))});
        user->fill("slice.cell.y", "1024");
        user->fill("slice.cell.x", "1024");
        const int steps = user->undoSteps();
        user->fill("slice.cell.x", "256");
        QCOMPARE(frameCount(), 8);
        QCOMPARE(user->undoSteps(), steps + 1);
        user->press("Ctrl+Z");
        QCOMPARE(frameCount(), 2);
        QCOMPARE(user->textOf("slice.cell.x"), "1024");
    }
};

[[maybe_unused]] static const bool isLargeSheetRegistered = registerTest<LargeSheetTest>();

} // namespace cel::test

#include "large_sheet_test.moc"
