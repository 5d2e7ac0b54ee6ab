#include "driver.h"

#include "base/text.h"
#include "simulate/simulation.h"
#include "slice/sheet_canvas.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace cel::test {

/// What docs/tutorial.md has a new user do.
class TutorialTest : public EditorTest {
    Q_OBJECT

    void makeClip(const QString& name, int first, int last)
    {
        auto* canvas = user->find<ui::SheetCanvas>("slice.canvas");
        user->drag(canvas, canvas->frameRect(first).center(),
                   canvas->frameRect(last).center() + QPointF(9, 9));
        user->press("Ctrl+K");
        user->type(name);
    }

private slots:
    void itsStepsGiveWhatItsGamePlays()
    {
        user->drop({user->sandbox.write("hero.png", contentsOf(samplePath("hero.png")))});
        makeClip("idle", 0, 1);
        makeClip("run", 2, 5);
        makeClip("jump", 6, 6);
        makeClip("fall", 7, 7);

        user->openItem(1, "idle");
        user->fill("clip.pace", "3");
        user->openItem(1, "idle");
        user->openItem(1, "fall", Qt::ShiftModifier);
        user->choose("clip.anchor", "Bottom centre");
        user->openItem(1, "run");
        user->press("E");
        user->type("step");

        user->press("Ctrl+3");
        user->click("template.platformer");
        user->press("Esc, F2");
        user->type("hero");
        user->onFileDialog(user->sandbox.path("hero.celw"));
        user->press("Ctrl+S, Ctrl+E");
        QTRY_COMPARE(user->textOf("status.problems"), "0 problems");

        const rt::Library library =
            rt::Library::loadFile(user->sandbox.path("export/runtime/hero.celb").toStdString());
        rt::Machine hero(library, "hero");
        Notices notices;
        for (const auto& [onGround, vx, vy] :
             {std::tuple(false, 0, 9), {true, 0, 0}, {true, 90, 0}, {false, 0, -9}}) {
            hero.set("onGround", onGround);
            hero.set("vx", vx);
            hero.set("vy", vy);
            hero.update(0.01, notices);
            QCOMPARE(hero.pose().anchor().y, 32);
        }
        QCOMPARE(notices.take(), "enter:fall enter:idle enter:run event:step enter:jump");
    }

    void aTemplateMakesAWalkThatWouldStopLoop()
    {
        user->sandbox.write("f.png", stripOf({16, 16}, {1, 2}));
        user->window().openOrImport({user->sandbox.write("f.celw", QByteArray(R"({"celwright": 1,
            "sources": [{"name": "f", "path": "f.png", "slice": {"strip": 2}}],
            "clips": [{"name": "idle", "keys": ["f_0"]},
                      {"name": "walk", "wrap": "once", "keys": ["f_0", "f_1"]},
                      {"name": "jump", "wrap": "once", "keys": ["f_0", "f_1"]}]})"))});
        const QSignalSpy told(&user->window().editor(), &ui::Editor::told);
        const QString before = user->saved();
        user->click("view.simulate");
        user->click("template.platformer");
        QCOMPARE(user->project().clips[1].wrap, Wrap::Loop);
        QCOMPARE(user->project().clips[2].wrap, Wrap::Once);
        QVERIFY(told.constLast().constFirst().toString().endsWith("to keep moving: walk."));
        user->press("Esc, Ctrl+Z");
        QCOMPARE(user->saved(), before);
    }

    void aNewProjectIsOfferedTheNameOfItsArt()
    {
        user->drop({user->sandbox.write("fox.png", stripOf({16, 16}, {1, 2}))});
        user->onDialog([](QWidget& dialog) { QTest::keyClick(dialog.focusWidget(), Qt::Key_Return); });
        user->press("Ctrl+S");
        QCOMPARE(user->document().path(), user->sandbox.path("fox.celw"));
    }

    void aFolderOfStripsIsPlayableInTwoClicks()
    {
        user->sandbox.write("fox/idle.png", stripOf({16, 16}, {1, 2}));
        user->sandbox.write("fox/run.png", stripOf({16, 16}, {3, 4, 5}));
        user->drop({user->sandbox.path("fox")});
        user->click("view.simulate");
        user->click("template.platformer");
        const auto* simulation = user->window().findChild<ui::Simulation*>();
        QTest::keyPress(user->window().windowHandle(), Qt::Key_Right);
        QTRY_COMPARE(toQString(simulation->instance().stateName()), "run");
        QTest::keyRelease(user->window().windowHandle(), Qt::Key_Right);
        QTRY_COMPARE(toQString(simulation->instance().stateName()), "idle");
    }
};

[[maybe_unused]] static const bool isTutorialRegistered = registerTest<TutorialTest>();

} // namespace cel::test

#include "tutorial_test.moc"
