#include "animate_fixture.h"

#include <QSignalSpy>

namespace cel::test {

class AnimateTest : public AnimateFixture {
    Q_OBJECT

private slots:
    void playingSoundsEachEventAndScrubbingDoesNot()
    {
        openClip("attack");
        const QSignalSpy sounds(&user->window().editor().sound, &ui::SoundPlayer::started);
        user->drag(timeline(), {tile(0).x(), 10}, {tile(3).x(), 10});
        QCOMPARE(playback().player().key(), 3);
        QCOMPARE(user->textOf("key.time"), "2");
        QCOMPARE(sounds.size(), 0);

        user->fill("timeline.speed", "4");
        const QSignalSpy playing(&playback(), &ui::ClipPlayback::playingChanged);
        user->press("Home, Space");
        QCOMPARE(playing.value(0).value(0), true);
        QCOMPARE(playback().player().speed(), 4);
        QTRY_VERIFY(!playback().isPlaying());
        QCOMPARE(playback().player().key(), 5);
        QCOMPARE(sounds.size(), 1);
        QCOMPARE(sounds[0][0], user->sandbox.path("swing.wav"));

        user->press("M, Space");
        QTRY_VERIFY(!playback().isPlaying());
        QCOMPARE(sounds.size(), 1);
        QCOMPARE(user->undoSteps(), 0);
    }

    void keysStepThroughAPingPong()
    {
        openClip("coin");
        QString seen;
        for (const char* key : {"Right", ".", "Right", "Right", "Right", "Right", "Left", "End", "Home"}) {
            user->press(key);
            seen += QString::number(playback().player().key());
        }
        QCOMPARE(seen, "123210130");
    }

    void draggingReordersKeysWithTheirEvents()
    {
        openClip("run");
        user->dragOnce(timeline(), tile(0), tile(2) + QPointF(20, 0));
        QCOMPARE(frames(), "3425");
        QCOMPARE(user->clip().keys[2].events.size(), 1);
        user->click(timeline(), tile(3), Qt::ControlModifier);
        user->press("Alt+Left");
        QCOMPARE(frames(), "3254");
        user->press("Ctrl+D");
        QCOMPARE(frames(), "325254");
        user->click(timeline(), tile(0));
        user->click(timeline(), tile(2), Qt::ShiftModifier);
        user->press("Del");
        QCOMPARE(frames(), "254");
        user->press("Ctrl+A, Del");
        QCOMPARE(frames(), "");
        QTRY_COMPARE(user->textOf("status.firstProblem"), "clip \"run\": the clip has no keys");
    }

    void draggingAHandleRetimes()
    {
        openClip("run");
        const QPointF handle = timeline()->lanes().handle(1).center();
        user->dragOnce(timeline(), handle, handle + QPointF(timeline()->lanes().tile(1).width() * 0.6, 0));
        QCOMPARE(user->clip().keys[1].hold, 1.5);
        user->choose("key.timeUnit", "ms");
        QCOMPARE(user->textOf("key.time"), "150");
        user->fill("key.time", "40");
        user->click("key.flip");
        user->choose("key.frame", "coin_1");
        QVERIFY(user->saved().contains(R"({"frame": "coin_1", "ms": 40, "flip": true})"));
        QVERIFY(user->textOf("timeline.time").endsWith("/ 0.340 s"));
    }

    void thePaceKeepsItsSpeedInEachUnit()
    {
        openClip("run");
        user->choose("clip.paceUnit", "ms");
        QCOMPARE(user->textOf("clip.pace"), "100");
        user->choose("clip.paceUnit", "ticks");
        QCOMPARE(user->textOf("timeline.pace"), "6");
        user->fill("clip.tickRate", "30");
        user->fill("timeline.pace", "1,5");
        QVERIFY(user->textOf("timeline.time").endsWith("/ 0.200 s"));
        user->fill("clip.pace", "fast");
        QCOMPARE(user->textOf("clip.pace"), "1.5");

        const int steps = user->undoSteps();
        user->click("clip.pace");
        user->press("Up, Up, Ctrl+Z");
        QCOMPARE(user->undoSteps(), steps);
        QCOMPARE(user->textOf("clip.pace"), "1.5");
    }

    void theWrapIsSetInEitherPlace()
    {
        openClip("run");
        user->fill("clip.loopFrom", "9");
        QCOMPARE(user->clip().loopFrom, 3);
        user->click("clip.pingPong");
        QCOMPARE(timeline()->lanes().stepCount(), 6);
        user->choose("clip.wrap", "Once");
        QVERIFY(user->saved().contains(R"({"name": "run", "fps": 10, "wrap": "once", "anchor")"));
    }

    void theAnchorIsChosenTypedDraggedAndNudged()
    {
        openClip("run");
        user->choose("clip.anchor", "Centre");
        QCOMPARE(user->textOf("clip.anchor.y"), "16");
        user->fill("clip.anchor.x", "10");
        QCOMPARE(user->clip().anchor, Anchor::at({10, 16}));
        const double scale = canvas()->viewport().scale();
        user->dragOnce(canvas(), canvas()->anchorPosition(),
                       canvas()->anchorPosition() + QPointF(6, 16) * scale);
        QCOMPARE(user->clip().anchor.kind, Anchor::Kind::BottomCenter);

        user->click("key.ownAnchor");
        user->press("Ctrl+Left, Ctrl+Shift+Up");
        QCOMPARE(user->clip().keys[0].anchor, Anchor::at({15, 22}));
        QCOMPARE(user->clip().anchor.kind, Anchor::Kind::BottomCenter);
    }

    void theCanvasZoomsAtTheCursorPansAndShowsExactPixels()
    {
        openClip("fall");
        const double fitted = canvas()->viewport().scale();
        const QPointF cursor(300, 200);
        const QPointF art = canvas()->viewport().toArt(cursor);
        user->wheel(canvas(), cursor, -2);
        QVERIFY(canvas()->viewport().scale() < fitted);
        QVERIFY(QLineF(canvas()->viewport().toWidget(art), cursor).length() < 2);
        user->drag(canvas(), cursor, cursor + QPointF(30, 10), {}, Qt::MiddleButton);
        QVERIFY(QLineF(canvas()->viewport().toWidget(art), cursor + QPointF(30, 10)).length() < 2);
        user->press("F");
        QCOMPARE(canvas()->viewport().scale(), fitted);

        // Clear of the anchor's mark, every opaque pixel must be a solid square of its own colour.
        const QImage shot = canvas()->grab().toImage();
        const QImage frame = user->document().art().frame("hero_7")->image.untrimmed();
        for (int i = 0; i < 32 * 28; ++i) {
            const QPoint pixel(i % 32, i / 32);
            const QRect square =
                canvas()->viewport().toWidget(QRectF(pixel - QPoint(16, 32), QSize(1, 1))).toRect();
            if (qAlpha(frame.pixel(pixel)) == 255)
                QVERIFY(shot.pixel(square.topLeft()) == frame.pixel(pixel) &&
                        shot.pixel(square.bottomRight()) == frame.pixel(pixel));
        }
    }

    void anEventGetsAValueAndASound()
    {
        openClip("idle");
        user->doubleClick(timeline(), {tile(1).x(), timeline()->lanes().eventsLane().center().y()});
        user->type("blink");
        user->fill("cue.value", "2.5");
        user->onFileDialog(user->sandbox.write("junk.wav", QByteArray("junk")));
        user->onMessageBox("OK");
        user->click("cue.sound");
        QVERIFY(user->lastMessage().contains("junk.wav: this is not a sound"));
        user->onFileDialog(user->sandbox.path("land.wav"));
        user->click("cue.sound");
        user->fill("cue.name", "wink");
        QVERIFY(user->saved().contains(R"({"frame": "hero_1", "events": [{"name": "wink", "value": 2.5}]})"));
        QVERIFY(user->saved().contains(R"({"name": "wink", "sound": "land.wav"})"));
        user->click("cue.silence");
        user->click("cue.remove");
        QVERIFY(!user->saved().contains("ink"));
    }

    void overlappingSoundsAreMixedWhole()
    {
        Diagnostics diagnostics;
        const ui::Sound step = ui::decodeSound(samplePath("step.wav"), diagnostics);
        QCOMPARE(step->size(), 2 * 4320); // 3,969 samples at 44.1 kHz.
        ui::Mixer mixer;
        std::vector<qint16> out(step->size() + 100);
        mixer.start(step);
        mixer.mix(std::span(out).first(100));
        mixer.start(step);
        mixer.mix(std::span(out).subspan(100));
        QVERIFY(mixer.isSilent());
        QCOMPARE(out[300], static_cast<qint16>(((*step)[300] + (*step)[200]) * 32767));
    }
};

[[maybe_unused]] static const bool isAnimateRegistered = registerTest<AnimateTest>();

} // namespace cel::test

#include "animate_test.moc"
