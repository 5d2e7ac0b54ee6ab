#include "driver.h"

#include "base/text.h"
#include "slice/sheet_canvas.h"

namespace cel::test {

class ChangingArtTest : public EditorTest {
    Q_OBJECT

    void clickCell(int index)
    {
        auto* canvas = user->find<ui::SheetCanvas>("slice.canvas");
        user->click(canvas, canvas->frameRect(index).center());
    }

    qsizetype frameCount() { return user->document().art().frames().size(); }

    void render(int number, int seed)
    {
        const QImage image = stripOf({16, 16}, {seed});
        user->sandbox.write(fill("fox/attack_%1.png", number), image);
        QTRY_VERIFY(std::ranges::any_of(user->document().art().frames(), [&](const Frame* frame) {
            return frame->origin.entry == fill("attack_%1.png", number) && frame->image.untrimmed() == image;
        }));
    }

    void importAttack()
    {
        for (int number = 1; number <= 3; ++number)
            user->sandbox.write(fill("fox/attack_%1.png", number), stripOf({16, 16}, {number}));
        user->drop({user->sandbox.path("fox")});
    }

private slots:
    void filesThatArriveOneByOneAreOneStep()
    {
        importAttack();
        user->press("End, E");
        user->type("hit");
        const QString before = user->saved();
        render(2, 9);
        render(3, 2);
        render(4, 3);
        QCOMPARE(user->clip().keys.size(), 4);
        QCOMPARE(user->clip().keys[3].events.size(), 1);
        Progress progress;
        QTRY_VERIFY(!user->document().art().refreshed(*user->document().images(), progress));
        user->press("Ctrl+Z");
        QCOMPARE(user->saved(), before);
    }

    void aNewStripBecomesAClip()
    {
        user->sandbox.write("fox/idle.png", stripOf({16, 16}, {1, 2}));
        user->sandbox.write("fox/run.png", stripOf({16, 16}, {3, 4, 5}));
        user->drop({user->sandbox.path("fox")});
        user->sandbox.write("fox/jump.png", stripOf({16, 16}, {6, 7}));
        QTRY_COMPARE(namesOf(user->project().clips).join(u' '), "idle jump run");
        QVERIFY(user->textOf("toast").contains("New clips: jump."));
        user->openItem(1, "jump");
        QCOMPARE(user->clip().keys.size(), 2);
    }

    void deleteRemovesAFrameAndAClickBringsItBack()
    {
        user->drop({samplePath("hero.png")});
        clickCell(0);
        clickCell(2);
        user->press("Delete");
        QCOMPARE(frameCount(), 6);
        QVERIFY(user->textOf("toast").contains("Removed hero_0, hero_2."));
        clickCell(2);
        QCOMPARE(frameCount(), 7);
        user->click("slice.restoreFrames");
        QCOMPARE(frameCount(), 8);
        user->press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(frameCount(), 6);
        user->press("Ctrl+Z");
        QCOMPARE(frameCount(), 8);
    }

    void aFrameIsRemovedFromTheProjectPanel()
    {
        importAttack();
        user->openItem(0, "fox/");
        user->press("Right, Down, Down, Delete");
        QCOMPARE(user->document().art().frame("fox/attack_2"), nullptr);
        QCOMPARE(user->clip().keys.size(), 2);
    }

    void cellsInDoubtCanBeKept()
    {
        const QString sheet = user->sandbox.write("s.png", stripOf({16, 16}, {1, 2, 3, 4}));
        user->drop({sheet});
        user->sandbox.write("s.png", distinctPixels({80, 16}));
        QTRY_VERIFY(user->textOf("status.firstProblem").contains("redrawn"));
        user->click("source.keepCells");
        QTRY_COMPARE(user->textOf("status.problems"), "0 problems");
        QCOMPARE(frameCount(), 5);
    }
};

[[maybe_unused]] static const bool isChangingArtRegistered = registerTest<ChangingArtTest>();

} // namespace cel::test

#include "changing_art_test.moc"
