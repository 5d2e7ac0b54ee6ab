#include "driver.h"

#include "canvas/shrunk_image.h"
#include "canvas/sprite_painting.h"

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

    void aSheetThatIsShrunkALittleHasNoSeams()
    {
        const QImage sheet = distinctPixels({300, 400});
        ui::Viewport view;
        view.zoom(-1, {});
        view.pan({7, -5});
        QImage shown = clearImage({220, 280});
        QImage expected = shown;
        QPainter painter(&shown);
        ui::ShrunkImage().paint(painter, view, sheet);
        painter.end();
        painter.begin(&expected);
        ui::paintPixels(painter, view, sheet, {});
        painter.end();
        int worst = 0;
        for (qsizetype byte = 0; byte < shown.sizeInBytes(); ++byte)
            worst = std::max(worst, std::abs(shown.constBits()[byte] - expected.constBits()[byte]));
        QVERIFY(qAlpha(shown.pixel(100, 200)) > 0);
        QVERIFY2(worst <= 2, qPrintable(QString::number(worst)));
    }
};

[[maybe_unused]] static const bool isLargeSheetRegistered = registerTest<LargeSheetTest>();

} // namespace cel::test

#include "large_sheet_test.moc"
