#include "animate_fixture.h"

#include "model/mark_edits.h"

namespace cel::test {

/// The sample's attack has cells of 64 × 32, and its other clips of 32 × 32.
class ClipboardTest : public AnimateFixture {
    Q_OBJECT

    void pickMark(int step, const Mark& mark)
    {
        user->click(timeline(), {tile(step).x(), lanes().markLane(lanes().marks.indexOf(mark)).center().y()});
    }
    QPointF cue(int step, int row) { return {lanes().xOfGap(step) + 2, lanes().cueRow(row).center().y()}; }

private slots:
    void aBoxIsPastedInAnotherClipAtTheSamePlaceAboutTheAnchor()
    {
        openClip("attack");
        pickMark(2, {Mark::Kind::Box, "hit"});
        Box box = *findNamed(key(2).boxes, "hit");
        user->press("Ctrl+C");
        user->openItem(1, "run");
        user->click(timeline(), tile(1));
        user->press("Ctrl+V, Ctrl+V");
        box.rect.translate(-16, 0);
        QCOMPARE(frames(), "2345");
        QVERIFY(key(1).boxes == QList{box});
        QVERIFY(key(0).boxes.isEmpty());
        QCOMPARE(user->textOf("mark.name"), "hit");
        QCOMPARE(user->undoSteps(), 1);
    }

    void aPointIsCutFromSeveralKeysAndPastedOnAsMany()
    {
        openClip("attack");
        const QPointF second = key(1).points[0].position;
        pickMark(0, {Mark::Kind::Point, "hand"});
        user->press("Shift+Right, Ctrl+X");
        QCOMPARE(user->clip().keys.size(), 6);
        QVERIFY(key(1).points.isEmpty());
        user->openItem(1, "run");
        user->click(timeline(), tile(2));
        user->press("Ctrl+V");
        QVERIFY(key(1).points.isEmpty());
        QCOMPARE(key(3).points.value(0).position, second - QPointF(16, 0));
    }

    void aWholeClipsBoxStaysOne()
    {
        openClip("idle");
        user->press("B");
        user->drag(canvas(), pixel(4, 4), pixel(20, 30));
        user->click("mark.wholeClip");
        user->press("Ctrl+C");
        user->openItem(1, "run");
        user->press("Ctrl+V");
        QCOMPARE(user->clip().boxes.value(0).rect, QRectF(4, 4, 16, 26));
    }

    void anEventIsPastedWithItsValue()
    {
        openClip("attack");
        const QList<Cue> cues = key(2).events;
        user->click(timeline(), cue(2, 1));
        user->press("Ctrl+C");
        user->openItem(1, "idle");
        user->press("Ctrl+V");
        QCOMPARE(frames(), "01");
        QVERIFY(key(0).events == cues.mid(1));

        user->openItem(1, "attack");
        user->pickFromContextMenu(timeline(), cue(2, 0), "Cut");
        QVERIFY(key(2).events == cues.mid(1));
        user->press("Ctrl+Z");
        user->pickCommand("Copy the Key");
        user->press("End, Ctrl+V");
        QVERIFY(key(5).events == cues);
    }

    void aClickedKeyIsCopiedThoughABoxIsSelected()
    {
        openClip("attack");
        pickMark(2, {Mark::Kind::Box, "hit"});
        user->click(timeline(), tile(2));
        user->press("Ctrl+C, Ctrl+V");
        QCOMPARE(frames(), "0122345");
    }
};

[[maybe_unused]] static const bool isClipboardRegistered = registerTest<ClipboardTest>();

} // namespace cel::test

#include "clipboard_test.moc"
