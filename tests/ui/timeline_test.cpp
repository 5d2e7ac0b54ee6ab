#include "animate_fixture.h"

#include <QApplication>
#include <QSignalSpy>

namespace cel::test {

class TimelineTest : public AnimateFixture {
    Q_OBJECT

    QPointF ruler(int step) { return {tile(step).x(), 6}; }
    QPointF cue(int step, int row = 0) { return {lanes().xOfGap(step), lanes().cueRow(row).center().y()}; }
    QPointF inLane(int lane, double x) { return {x, lanes().markLane(lane).center().y()}; }

    /// How many boxes called "hit" each key has.
    QString hits()
    {
        QString counts;
        for (const Key& each : user->clip().keys)
            counts += QString::number(namesOf(each.boxes).count("hit"));
        return counts;
    }

private slots:
    void theRulerCountsSecondsFramesOrTicks()
    {
        openClip("run");
        user->press("Right");
        QCOMPARE(user->textOf("timeline.time"), "0.100 / 0.400 s");
        user->choose("timeline.unit", "frames");
        QCOMPARE(user->textOf("timeline.time"), "1 / 4 frames");
        user->choose("timeline.unit", "ticks");
        QCOMPARE(user->textOf("timeline.time"), "6 / 24 ticks");
    }

    void tilesAreAsWideAsTheyLastAndZoomAtTheCursor()
    {
        openClip("attack");
        QVERIFY(std::abs(lanes().tile(3).width() - 2 * lanes().tile(2).width()) <= 4);
        const QPointF cursor = tile(4);
        const double width = lanes().tile(4).width();
        user->wheel(timeline(), cursor, 4, Qt::ControlModifier);
        QVERIFY(lanes().tile(4).width() > 2 * width);
        QVERIFY(std::abs(tile(4).x() - cursor.x()) < 3);
        user->press("Shift+F");
        QCOMPARE(lanes().tile(4).width(), width);
        user->press("[");
        QVERIFY(lanes().tile(4).width() < width);
    }

    void selectedKeysRetimeTogether()
    {
        openClip("run");
        user->click(timeline(), tile(1));
        user->click(timeline(), tile(2), Qt::ShiftModifier);
        const QPointF handle = lanes().handle(2).center();
        user->dragOnce(timeline(), handle, handle + QPointF(lanes().tile(1).width(), 0));
        QCOMPARE((QList{key(0).hold, key(1).hold, key(2).hold, key(3).hold}), (QList{1.0, 1.5, 1.5, 1.0}));
    }

    void keysAreReversedWithWhatTheyCarry()
    {
        openClip("run");
        user->press("Shift+R");
        QCOMPARE(frames(), "5432");
        QCOMPARE(namesOf(key(3).events), QStringList{"step"});
        user->click(timeline(), tile(0));
        user->click(timeline(), tile(2), Qt::ControlModifier);
        user->pickFromContextMenu(timeline(), tile(2), "Reverse Keys");
        QCOMPARE(frames(), "3452");
    }

    void keysAreCutAndPastedBetweenClips()
    {
        openClip("run");
        user->click(timeline(), tile(1), Qt::ShiftModifier);
        user->press("Ctrl+X");
        QCOMPARE(frames(), "45");
        user->openItem(1, "coin");
        user->press("Ctrl+V");
        QCOMPARE(frames(), "023123");
        QCOMPARE(key(1).anchor, Anchor{Anchor::Kind::BottomCenter});
        QCOMPARE(namesOf(key(1).events), QStringList{"step"});
        QCOMPARE(user->project().sources.size(), 6);
        QCOMPARE(user->undoSteps(), 2);
    }

    void keysPastedInAnotherWindowBringTheirArtAndSounds()
    {
        openClip("run");
        const QImage art = user->document().art().frame("hero_2")->image.untrimmed();
        user->press("Ctrl+C");

        const std::unique_ptr<Driver> first = std::exchange(user, std::make_unique<Driver>());
        user->sandbox.write("hero.png", stripOf({16, 16}, {1, 2, 3}));
        user->window().openOrImport({user->sandbox.write("other.celw", QByteArray(R"({"celwright": 1,
            "sources": [{"name": "hero", "path": "hero.png", "slice": {"strip": 3}}],
            "clips": [{"name": "walk", "keys": ["hero_2"]}]})"))});
        first->window().hide();
        user->press("Ctrl+V");
        QCOMPARE(user->clip().keys.size(), 2);
        QCOMPARE(user->document().art().frame(key(0).frame)->image.size, QSize(16, 16));
        QCOMPARE(user->document().art().frame(key(1).frame)->image.untrimmed(), art);
        QCOMPARE(user->project().events.value(0).sound, first->sandbox.path("step.wav"));
        user->press("Ctrl+V");
        QCOMPARE(key(2).frame, key(1).frame);
        QCOMPARE(user->project().sources.size(), 2);
    }

    void framesAreDraggedInFromTheProject()
    {
        openClip("idle");
        const QRect source = user->rowOf(0, "spark.png");
        user->click(user->projectList(), QPointF(14, source.center().y()));
        user->openItem(0, "spark_3");
        user->openItem(0, "spark_4", Qt::ControlModifier);
        const QPointF gap(lanes().xOfGap(1) + 5, tile(1).y());
        user->dragAndDrop(user->projectList(), user->rowOf(0, "spark_4").center(), timeline(), gap, true);
        QCOMPARE(user->undoSteps(), 0);
        user->openItem(0, "spark_3");
        user->openItem(0, "spark_4", Qt::ControlModifier);
        user->dragAndDrop(user->projectList(), user->rowOf(0, "spark_4").center(), timeline(), gap);
        QCOMPARE(frames(), "0341");
        user->dragAndDrop(user->projectList(), user->rowOf(0, "hero_hurt.png").center(), timeline(),
                          tile(0) - QPointF(20, 0));
        QCOMPARE(frames(), "0120341");
        QCOMPARE(user->undoSteps(), 2);
    }

    void anIntroIsMarkedAndDragged()
    {
        openClip("attack");
        user->press("Right, Shift+L");
        QCOMPARE(user->clip().wrap, Wrap::Loop);
        QCOMPARE(user->clip().loopFrom, 1);
        user->dragOnce(timeline(), lanes().loopFlag().center(), {lanes().xOfGap(3) + 8, 20});
        QCOMPARE(user->clip().loopFrom, 3);
    }

    void aRangeRepeatsEitherWay()
    {
        openClip("attack");
        user->drag(timeline(), ruler(3), ruler(1), Qt::ShiftModifier);
        QCOMPARE(playback().range(), ui::ClipPlayback::Range({1, 3}));
        const QSignalSpy sounds(&user->window().editor().sound, &ui::SoundPlayer::started);
        QSet<std::uint32_t> seen;
        const QObject watcher;
        connect(&playback(), &ui::ClipPlayback::moved, &watcher,
                [&] { seen.insert(playback().player().key()); });
        user->fill("timeline.speed", "2.5");
        user->press("Space");
        QTRY_VERIFY(sounds.size() >= 3);
        user->press("Shift+Space");
        QCOMPARE(user->textOf("timeline.speed"), "-2.5");
        QTRY_VERIFY(sounds.size() >= 6);
        QVERIFY((QSet<std::uint32_t>{1, 2, 3}).contains(seen));
        user->press("L");
        QTRY_VERIFY(!playback().isPlaying());
        QCOMPARE(playback().player().key(), 0);
        QCOMPARE(user->undoSteps(), 0);
    }

    void soundsCanBeHeardWhileScrubbing()
    {
        openClip("attack");
        const QSignalSpy sounds(&user->window().editor().sound, &ui::SoundPlayer::started);
        user->click("clip.scrubAloud");
        user->drag(timeline(), ruler(1), ruler(2));
        QCOMPARE(sounds.size(), 1);
        user->press("Right, Left");
        QCOMPARE(sounds.size(), 2);
    }

    void eventsAreDraggedCopiedAndDeleted()
    {
        openClip("attack");
        user->dragOnce(timeline(), cue(2, 1), cue(4, 1));
        QCOMPARE(namesOf(key(2).events), QStringList{"swing"});
        QCOMPARE(key(4).events, (QList<Cue>{{"damage", 2.0}}));
        user->drag(timeline(), cue(2), cue(0), Qt::ControlModifier);
        QCOMPARE(key(0).events, key(2).events);
        user->click(timeline(), cue(2));
        user->press("Del");
        QVERIFY(key(2).events.isEmpty());
        QCOMPARE(user->clip().keys.size(), 6);
        user->doubleClick(timeline(), cue(0));
        user->type("wind-up");
        QCOMPARE(namesOf(key(0).events), QStringList{"wind-up"});
    }

    void anEventsNameIsCompleted()
    {
        openClip("idle");
        user->press("E, S, W");
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QTRY_COMPARE(namesOf(key(0).events), QStringList{"swing"});
    }

    void aBoxsLaneSetsItsKeys()
    {
        openClip("attack");
        QCOMPARE(lanes().marks.size(), 3);
        QCOMPARE(hits(), "001100");
        user->dragOnce(timeline(), inLane(2, lanes().xOfGap(4) - 2), inLane(2, lanes().xOfGap(6)));
        QCOMPARE(hits(), "001111");
        QCOMPARE(key(5).boxes.last().rect, QRectF(45, 22, 16, 5));
        user->dragOnce(timeline(), inLane(2, lanes().xOfGap(2) + 2), inLane(2, lanes().xOfGap(4)));
        QCOMPARE(hits(), "000011");
        user->doubleClick(timeline(), inLane(2, tile(1).x()));
        QCOMPARE(hits(), "010011");
        user->click(timeline(), inLane(2, 50));
        user->press("Del");
        QCOMPARE(hits(), "000000");
        QCOMPARE(lanes().marks.size(), 2);
    }

    void aLanesEyeHidesItsBoxes()
    {
        openClip("attack");
        QCOMPARE(canvas()->marks().size(), 2);
        user->click(timeline(), ui::TimelineGeometry::headerButton(lanes().markLane(1)).center());
        QCOMPARE(canvas()->marks().size(), 1);
        QCOMPARE(user->undoSteps(), 0);
    }
};

[[maybe_unused]] static const bool isTimelineRegistered = registerTest<TimelineTest>();

} // namespace cel::test

#include "timeline_test.moc"
