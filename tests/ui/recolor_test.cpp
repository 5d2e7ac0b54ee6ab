#include "driver.h"

#include "slice/sheet_canvas.h"

#include <QSlider>

namespace cel::test {

class RecolorUiTest : public EditorTest {
    Q_OBJECT

    static constexpr QRgb green = 0xff10a020;
    static constexpr QRgb darkGreen = 0xff085010;
    static constexpr QRgb red = 0xffc01010;

    static QImage halves(QRgb left, QRgb right, QSize size = {16, 16})
    {
        QImage image = clearImage(size);
        for (int y = 0; y < size.height(); ++y) {
            std::fill_n(rowOf(image, y), size.width(), right);
            std::fill_n(rowOf(image, y), size.width() / 2, left);
        }
        return image;
    }

    ui::SheetCanvas* canvas() { return user->find<ui::SheetCanvas>("slice.canvas"); }
    QPointF spot(double across)
    {
        const QRectF frame = canvas()->frameRect(0);
        return {frame.left() + frame.width() * across, frame.center().y()};
    }
    QRgb shownAt(double across) { return canvas()->grab().toImage().pixel(spot(across).toPoint()); }
    void dropSlime()
    {
        user->drop({user->sandbox.write("slime.png", halves(green, darkGreen))});
        user->window().editor().setWorkspace(ui::WorkspaceKind::Slice);
    }

private slots:
    void coloursArePickedOnTheArtAndChanged()
    {
        dropSlime();
        const QString imported = user->saved();
        const int steps = user->undoSteps();
        user->pickCommand("New Recolour");
        user->fill("recolor.name", "red");
        QCOMPARE(user->project().skins.first().name, "red");
        QCOMPARE(user->project().skins.first().sources.value("slime"), "red");
        user->click(canvas(), spot(0.25));
        QCOMPARE(user->textOf("recolor.color"), "#10a020");
        user->fill("recolor.color", "#c01010");
        QCOMPARE(shownAt(0.25), red);
        QCOMPARE(shownAt(0.75), darkGreen);
        user->click("recolor.restore");
        QCOMPARE(shownAt(0.25), green);

        user->click(canvas(), spot(0.75), Qt::ControlModifier);
        user->find("recolor.hue")->setFocus();
        user->press("Home, Right");
        for (const double across : {0.25, 0.75})
            QVERIFY(QColor(shownAt(across)).hslHue() < 5);
        QVERIFY(qRed(shownAt(0.25)) > qRed(shownAt(0.75)));
        QCOMPARE(user->undoSteps(), steps + 5);
        user->document().undoStack().setIndex(steps);
        QCOMPARE(user->saved(), imported);
    }

    void coloursAreTakenFromImages()
    {
        dropSlime();
        user->pickCommand("New Recolour");
        user->onFileDialog(user->sandbox.write("old.png", halves(green, darkGreen, {2, 1})));
        user->onFileDialog(user->sandbox.write("new.png", halves(red, darkGreen, {2, 1})));
        user->click("recolor.fromImages");
        QCOMPARE(shownAt(0.25), red);
        user->onFileDialog(user->sandbox.write("frame.png", halves(green, red)));
        user->click("recolor.fromRepaint");
        QCOMPARE(shownAt(0.75), red);

        user->onFileDialog(user->sandbox.path("new.png"));
        user->onMessageBox("OK");
        user->click("recolor.fromRepaint");
        QVERIFY(user->lastMessage().contains("neither the sheet nor any frame"));
    }

    void aWholeFigureIsRecolouredAndRepointed()
    {
        user->openSample();
        user->window().editor().setWorkspace(ui::WorkspaceKind::Slice);
        const QString original = user->document().source()->name;
        user->pickCommand("New Recolour of All Its Sheets");
        const QString first = user->document().source()->name;
        QCOMPARE(user->project().skins.last().sources.value(original), first);
        user->pickCommand("New Recolour");
        QCOMPARE(user->document().source()->recolors, first);
        user->choose("recolor.original", original);
        QCOMPARE(user->document().source()->recolors, original);
    }

    void mapsAreNoticedAndShown()
    {
        dropSlime();
        user->sandbox.write("slime_n.png", halves(0xffff8080, 0));
        QTRY_VERIFY(user->window().editor().commands.action("slice.showNormals")->isEnabled());
        QCOMPARE(user->textOf("maps.files"), "slime_n.png");
        user->click("slice.showNormals");
        QCOMPARE(shownAt(0.25), 0xffff8080);
        QCOMPARE(shownAt(0.75), 0xff8080ff);

        user->sandbox.write("slime_n.png", halves(red, red, {4, 4}));
        QTRY_COMPARE(shownAt(0.25), green);
        QVERIFY(user->textOf("maps.messages").contains("4 × 4 px"));
    }
};

[[maybe_unused]] static const bool isRecolorRegistered = registerTest<RecolorUiTest>();

} // namespace cel::test

#include "recolor_test.moc"
