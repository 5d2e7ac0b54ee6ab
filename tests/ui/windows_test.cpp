#include "animate_fixture.h"

#include "animate/key_chips.h"
#include "model/window_edits.h"
#include "model/windows.h"

#include <QApplication>
#include <QCompleter>
#include <QLineEdit>
#include <QListView>
#include <QSignalSpy>

namespace cel::test {

class WindowsTest : public AnimateFixture {
    Q_OBJECT

    const Clip& named(const QString& name) { return *findNamed(user->project().clips, name); }
    /// 1 for each key that has the window.
    static QString keysWith(const Clip& clip, const QString& window)
    {
        QString marks;
        for (qsizetype index = 0; index < clip.keys.size(); ++index)
            marks += hasWindow(clip, index, window) ? u'1' : u'0';
        return marks;
    }
    QString cancels() { return keysWith(user->clip(), "cancel"); }
    QPointF inLane(double x, int window = 0) { return {x, lanes().windowLane(window).center().y()}; }

    void addWindow(int step, const QString& name)
    {
        user->click(timeline(), tile(step));
        user->press("W");
        user->type(name);
    }
    void addRule(const QString& condition)
    {
        user->document().editMachine("Set", [&](Machine& machine) { machine.rules.last().when = condition; });
    }
    const QString& rule() { return user->machine().rules.last().when; }

private slots:
    void aWindowIsAddedAndDraggedInItsLane()
    {
        openClip("attack");
        addWindow(4, "cancel");
        QCOMPARE(cancels(), "000010");
        user->dragOnce(timeline(), inLane(lanes().xOfGap(4)), inLane(lanes().xOfGap(2)));
        QCOMPARE(cancels(), "001110");
        user->dragOnce(timeline(), inLane(lanes().xOfGap(5)), inLane(lanes().xOfGap(0)));
        QCOMPARE(cancels(), "001000");
        user->doubleClick(timeline(), inLane(tile(5).x()));
        QCOMPARE(cancels(), "001001");
        QVERIFY(!playback().player().pose().windows().empty());
        auto* chips = user->find<ui::KeyChips>("window.keys");
        user->click(chips, chips->chip(0).center());
        QCOMPARE(cancels(), "101001");
        user->press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(cancels(), "001000");
    }

    void itIsGivenToTheClipAndDeleted()
    {
        openClip("attack");
        addWindow(4, "cancel");
        user->click("window.wholeClip");
        QVERIFY(user->clip().windows == QStringList{"cancel"} && key(4).windows.isEmpty());
        user->dragOnce(timeline(), inLane(lanes().xOfGap(0)), inLane(lanes().xOfGap(3)));
        QVERIFY(user->clip().windows.isEmpty());
        QCOMPARE(cancels(), "000111");
        user->click(timeline(), inLane(tile(4).x()));
        user->press("Del, Del");
        QCOMPARE(cancels(), "000101");
        user->click(timeline(), inLane(60));
        user->press("Del, Del");
        QCOMPARE(cancels(), "000000");
        user->press("Ctrl+Z");
        user->click("window.remove");
        QVERIFY(!user->saved().contains("cancel"));
    }

    void rulesFollowOnceTheOldNameIsGone()
    {
        openClip("hurt");
        addWindow(2, "hit");
        user->openItem(1, "attack");
        addWindow(4, "hit");
        addRule("during(hit) && !hit");
        user->doubleClick(timeline(), inLane(60));
        user->type("cancel");
        QCOMPARE(cancels(), "000010");
        QCOMPARE(rule(), "during(hit) && !hit");

        user->openItem(1, "hurt");
        const QSignalSpy told(&user->window().editor(), &ui::Editor::told);
        user->fill("window.name", "can cel");
        QCOMPARE(told.size(), 1);
        QCOMPARE(user->textOf("window.name"), "hit");
        user->fill("window.name", "cancel");
        QCOMPARE(rule(), "during(cancel) && !hit");
        user->press("Ctrl+Z");
        QCOMPARE(rule(), "during(hit) && !hit");
    }

    void aCompletedNameRenamesOnlyItsOwnWindow()
    {
        openClip("hurt");
        addWindow(0, "cancel");
        user->openItem(1, "attack");
        addWindow(0, "parry");
        user->press("End, W, C");
        QAbstractItemView* popup = user->find<QLineEdit>("window.name")->completer()->popup();
        QVERIFY(popup->isVisible());
        QTest::mouseClick(popup->viewport(), Qt::LeftButton, {},
                          popup->visualRect(popup->model()->index(0, 0)).center());
        QTRY_COMPARE(cancels(), "000001");
        user->click(timeline(), tile(2));
        QCOMPARE(keysWith(user->clip(), "parry"), "100000");
    }

    void aRunIsCopiedToAnotherClip()
    {
        openClip("attack");
        user->click(timeline(), tile(4));
        user->press("Shift+Right, W");
        user->type("cancel");
        user->pickFromContextMenu(timeline(), inLane(60), "Cut");
        QCOMPARE(cancels(), "000000");
        user->openItem(1, "run");
        user->press("Right, Ctrl+V");
        QCOMPARE(cancels(), "0110");
        user->pickCommand("Copy the Selected Keys");
        user->press("End, Ctrl+V");
        QCOMPARE(cancels(), "0111");
    }

    void keysKeepTheirWindowsAndMotion()
    {
        openClip("attack");
        addWindow(0, "armour");
        user->click("window.wholeClip");
        addWindow(1, "cancel");
        user->fill("key.move.x", "7");
        user->click(timeline(), tile(1));
        user->press("Ctrl+D, Shift+R");
        QCOMPARE(cancels(), "0000110");
        user->click(timeline(), tile(4));
        user->press("Ctrl+C");
        user->openItem(1, "idle");
        user->press("Ctrl+V");
        QCOMPARE(key(1).windows, (QStringList{"cancel", "armour"}));
        QCOMPARE(key(1).move, QPointF(7, 0));
    }

    void severalClipsGetItOnTheSameKeys()
    {
        openClip("idle");
        user->openItem(1, "run", Qt::ControlModifier);
        user->openItem(1, "attack", Qt::ControlModifier);
        addWindow(3, "cancel");
        QCOMPARE(keysWith(named("run"), "cancel"), "0001");
        QVERIFY(windowsOf(named("idle")).isEmpty());
        user->dragOnce(timeline(), inLane(lanes().xOfGap(3)), inLane(lanes().xOfGap(1)));
        user->pickCommand("Copy Windows to Selected Clips");
        QCOMPARE(keysWith(named("run"), "cancel"), "0111");
        QCOMPARE(keysWith(named("idle"), "cancel"), "01");
        user->click("window.remove");
        QVERIFY(!user->saved().contains("cancel"));
    }

    void boxesAndEventsAreCopiedKeyForKey()
    {
        openClip("run");
        user->openItem(1, "attack", Qt::ControlModifier);
        const double hitLane =
            lanes().markLane(lanes().marks.indexOf(Mark{Mark::Kind::Box, "hit"})).center().y();
        user->click(timeline(), {tile(2).x(), hitLane});
        user->pickCommand("Copy Point or Box to Selected Clips");
        QVERIFY(named("run").keys[1].boxes.isEmpty() && named("run").boxes.isEmpty());
        QVERIFY((named("run").keys[2].boxes == QList<Box>{{"hit", {27, 3, 18, 22}}}));
        QVERIFY((named("run").keys[3].boxes == QList<Box>{{"hit", {29, 22, 16, 5}}}));
        user->pickCommand("Copy Events to Selected Clips");
        QCOMPARE(namesOf(named("run").keys[2].events), (QStringList{"step", "swing", "damage"}));
        QCOMPARE(user->undoSteps(), 2);
        user->pickCommand("Copy the Key");
        user->press("Right, Ctrl+V");
        QCOMPARE(namesOf(named("run").keys[3].events), (QStringList{"swing", "damage"}));
    }
};

[[maybe_unused]] static const bool isWindowsRegistered = registerTest<WindowsTest>();

} // namespace cel::test

#include "windows_test.moc"
