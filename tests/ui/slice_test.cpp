#include "driver.h"

#include "slice/sheet_canvas.h"

#include <QListView>

namespace cel::test {

class SliceTest : public EditorTest {
    Q_OBJECT

    ui::SheetCanvas* canvas() { return user->find<ui::SheetCanvas>("slice.canvas"); }
    QPointF cell(int index) { return canvas()->frameRect(index).center(); }
    QString picked() { return user->document().selection().frames.join(u' ').remove("hero_"); }

private slots:
    void cellsArePickedInOrder()
    {
        user->drop({samplePath("hero.png")});
        user->click(canvas(), cell(6));
        user->click(canvas(), cell(4), Qt::ShiftModifier);
        user->drag(canvas(), cell(2), cell(0));
        QCOMPARE(picked(), "6 5 4 2 1 0");
        user->click(canvas(), cell(5));
        user->drag(canvas(), cell(6), cell(7), [this] { user->press("Esc"); });
        auto* strip = user->find<QListView>("slice.frames");
        user->click(strip->viewport(), strip->visualRect(strip->model()->index(3, 0)).center());
        QCOMPARE(picked(), "6 4 2 1 0 3");
        QVERIFY(user->find("slice.preview"));

        user->press("Ctrl+K");
        user->type("dance");
        user->click(canvas(), cell(7));
        user->click("clip.append");
        QCOMPARE(user->clip().name, "dance");
        QCOMPARE(user->clip().keys.first().frame + user->clip().keys.last().frame, "hero_6hero_7");
        user->press("Ctrl+A");
        QCOMPARE(picked(), "0 1 2 3 4 5 6 7");
    }

    void theGridIsSetByHandAndUndone()
    {
        user->drop({user->sandbox.write("s.png", distinctPixels({37, 20}))});
        const QString imported = user->saved();
        user->fill("slice.cell.x", "16");
        user->fill("slice.cell.y", "8");
        user->fill("slice.margin.x", "2");
        user->fill("slice.spacing.x", "1");
        QCOMPARE(user->document().art().frame("s_3")->origin.rect, QRect(19, 8, 16, 8));
        QCOMPARE(user->textOf("source.messages"), "4 px at the bottom of the image are in no cell.");
        user->click("clip.perRow");
        QCOMPARE(namesOf(user->project().clips).join(u' '), "s_row0 s_row1");
        user->press("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(user->saved(), imported);
    }

    void droppedStripsBecomeClips()
    {
        user->sandbox.write("fox/idle.png", stripOf({16, 16}, {1, 2}));
        user->sandbox.write("fox/run.png", stripOf({16, 16}, {3, 4, 5}));
        user->drop({user->sandbox.path("fox")});
        QCOMPARE(namesOf(user->project().clips).join(u' '), "idle run");
        QVERIFY(user->find("timeline"));
        QCOMPARE(user->undoSteps(), 1);
    }
};

[[maybe_unused]] static const bool registered = registerTest<SliceTest>();

} // namespace cel::test

#include "slice_test.moc"
