#include "animate_fixture.h"

#include "animate/key_chips.h"
#include "base/text.h"
#include "compile/compile.h"

namespace cel::test {

class CanvasTest : public AnimateFixture {
    Q_OBJECT

    QRgb shown(QPointF position) { return canvas()->grab().toImage().pixel(position.toPoint()); }

    /// From the whole project's runtime data, as a game would get it.
    rt::Library exported()
    {
        Diagnostics diagnostics;
        return compileProject(user->project(), user->document().art(), {}, diagnostics).library();
    }

    /// Three keys of a block 4 × 6 px that jitters about a frame of 16 × 16.
    void openJitteryClip()
    {
        QImage sheet = clearImage({48, 16});
        for (const QPoint at : {QPoint(6, 10), QPoint(16 + 8, 9), QPoint(32 + 3, 7)})
            copyPixels(distinctPixels({4, 6}), sheet, at);
        user->sandbox.write("b.png", sheet);
        user->window().openOrImport({user->sandbox.write("b.celw", QByteArray(R"({"celwright": 1,
            "sources": [{"name": "b", "path": "b.png", "slice": {"strip": 3}}],
            "clips": [{"name": "b", "anchor": "bottom-center", "keys": ["b_0", "b_1", "b_2"]}]})"))});
        user->openItem(1, "b");
    }

private slots:
    void theAnchorMovesForTheClipOrForSomeKeys()
    {
        openClip("run");
        user->click(timeline(), tile(1), Qt::ControlModifier);
        user->dragOnce(canvas(), pixel(16, 32), pixel(13, 30));
        QCOMPARE(key(0).anchor, Anchor::at({13, 30}));
        QCOMPARE(key(1).anchor, key(0).anchor);
        QVERIFY(!key(2).anchor);
        user->choose("key.anchor", "Top left");
        QCOMPARE(key(1).anchor, Anchor{Anchor::Kind::TopLeft});

        user->click(timeline(), tile(2));
        user->press("A");
        user->click(canvas(), pixel(10, 20), Qt::AltModifier);
        QCOMPARE(key(2).anchor, Anchor::at({10, 20}));
        user->press("Right");
        user->click(canvas(), pixel(16, 16));
        QCOMPARE(user->clip().anchor, Anchor{Anchor::Kind::Center});
        QVERIFY(!key(3).anchor);
    }

    void theAnchorGoesToWhereMostKeysStand()
    {
        openJitteryClip();
        user->click("clip.anchorAtFeet");
        QCOMPARE(user->clip().anchor, Anchor::at({8, 15}));
        user->press("Ctrl+Z");
        QCOMPARE(user->clip().anchor, Anchor{Anchor::Kind::BottomCenter});
    }

    void clipsWithFramesOfTwoSizesGetTheSameFeet()
    {
        for (const auto& [name, side] : {std::pair("a/idle.png", 16), {"a/run.png", 32}}) {
            QImage frame = clearImage({side, side});
            copyPixels(distinctPixels({4, 6}), frame, {side / 2 - 1, side - 9});
            user->sandbox.write(name, frame);
        }
        user->drop({user->sandbox.path("a")});
        user->openItem(1, "idle");
        user->openItem(1, "run", Qt::ControlModifier);
        user->choose("clip.anchor", "Top left");
        user->click("clip.anchorAtFeet");
        QCOMPARE(user->project().clips[0].anchor, Anchor::at({9, 13}));
        QCOMPARE(user->project().clips[1].anchor, Anchor::at({17, 29}));
    }

    void jitteryKeysAreAligned_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("feet") << "Align Keys by Their Feet";
        QTest::newRow("centres") << "Align Keys by Their Centres";
    }
    void jitteryKeysAreAligned()
    {
        QFETCH(const QString, command);
        openJitteryClip();
        user->press("End, H, Home");
        user->pickFromMenu("canvas.align", command);
        QCOMPARE(user->undoSteps(), 2);
        const rt::Library library = exported();
        for (std::uint32_t index = 0; index < 3; ++index) {
            const rt::RectF place = library.pose(rt::ClipId{0}, index).destination(0, 0);
            QCOMPARE(QPointF(place.x, place.y), QPointF(-2, -6));
        }
    }

    void theOnionSkinShowsTintedNeighbours()
    {
        openJitteryClip();
        user->pickFromMenu("canvas.backdrop", "Dark Background");
        user->press("Right");
        const QPointF onlyBefore = pixel(6.5, 13.5);
        const QPointF onlyAfter = pixel(3.5, 8.5);
        QCOMPARE(shown(onlyBefore), qRgb(0, 0, 0));
        user->press("F3");
        QVERIFY(qRed(shown(onlyBefore)) > qBlue(shown(onlyBefore)));
        QVERIFY(qBlue(shown(onlyAfter)) > qRed(shown(onlyAfter)));
        user->pickFromMenu("onion.before.tint", "Green");
        QVERIFY(qGreen(shown(onlyBefore)) > qRed(shown(onlyBefore)));
        user->fill("onion.after", "0");
        QCOMPARE(shown(onlyAfter), qRgb(0, 0, 0));
    }

    void theGridGroundAndBackgroundAreChosen()
    {
        openJitteryClip();
        user->pickFromMenu("canvas.backdrop", "Dark Background");
        const QPointF ground(canvas()->width() - 4, canvas()->anchorPosition().y());
        QVERIFY(shown(ground) != qRgb(0, 0, 0));
        user->pickFromMenu("canvas.backdrop", "Ground Line");
        QCOMPARE(shown(ground), qRgb(0, 0, 0));
        QCOMPARE(shown(pixel(2, 2.5)), qRgb(0, 0, 0));
        user->press("G");
        QVERIFY(shown(pixel(2, 2.5)) != qRgb(0, 0, 0));
        QCOMPARE(shown(pixel(2.5, 2.5)), qRgb(0, 0, 0));
    }

    void aPointIsPlacedMovedAndTurned()
    {
        openClip("run");
        user->press("P");
        user->dragOnce(canvas(), pixel(20, 10), pixel(20, 18));
        user->fill("mark.name", "hand");
        QCOMPARE(key(0).points, (QList<Point>{{"hand", {20, 10}, 90}}));
        user->press("Right");
        user->click(canvas(), pixel(8, 8));
        QCOMPARE(key(1).points, (QList<Point>{{"hand", {8, 8}}}));

        user->press("V");
        user->dragOnce(canvas(), pixel(8, 8), pixel(11, 12));
        user->dragOnce(canvas(), canvas()->marks().first().tip(), pixel(16, 7));
        user->press("Ctrl+Left");
        QCOMPARE(key(1).points, (QList<Point>{{"hand", {10, 12}, -45}}));
        user->fill("mark.angle", "30");
        user->fill("mark.y", "4.5");
        QVERIFY(user->saved().contains(R"({"frame": "hero_3", "points": {"hand": [10, 4.5, 30]}})"));
    }

    void aPointCarriesAClipThatTurnsAndMirrorsWithIt()
    {
        openJitteryClip();
        user->press("Ctrl+Shift+D, P");
        user->click(canvas(), pixel(3, 4));
        user->fill("mark.angle", "90");
        user->choose("mark.carries", "b");
        QVERIFY(user->saved().contains(
            R"({"name": "b", "clip": "b", "on": "body", "at": "point", "turn": true})"));
        // The block's top left pixel is at (-2, -6) from its anchor, and so at (6, -2) once turned.
        const QRgb corner = distinctPixels({4, 6}).pixel(0, 0);
        const QPointF spot = pixel(3 + 5.5, 4 - 1.5) - canvas()->anchorPosition();
        QCOMPARE(shown(canvas()->anchorPosition() + spot), corner);
        user->press("Shift+H");
        QCOMPARE(shown(canvas()->anchorPosition() + QPointF(-spot.x(), spot.y())), corner);
    }

    void aBoxIsDrawnResizedMovedAndFitted()
    {
        openJitteryClip();
        user->press("B");
        user->dragOnce(canvas(), pixel(12, 14), pixel(2, 4));
        QCOMPARE(key(0).boxes, (QList<Box>{{"hit", {2, 4, 10, 10}}}));
        user->press("V");
        user->dragOnce(canvas(), pixel(2, 4), pixel(4, 3));
        QCOMPARE(key(0).boxes[0].rect, QRectF(4, 3, 8, 11));
        user->dragOnce(canvas(), pixel(7, 7), pixel(10, 6));
        user->press("Ctrl+Up");
        QCOMPARE(key(0).boxes[0].rect, QRectF(7, 1, 8, 11));
        user->click("mark.fit");
        QCOMPARE(key(0).boxes[0].rect, QRectF(7, 10, 3, 2));
        user->fill("mark.width", "5");
        user->fill("mark.x", "1");
        QCOMPARE(key(0).boxes[0].rect, QRectF(1, 10, 5, 2));

        user->press("B");
        user->drag(canvas(), pixel(1, 1), pixel(4, 3));
        QCOMPARE(namesOf(key(0).boxes), (QStringList{"hit", "hit"}));
        user->press("Del, Esc, Esc, B, Ctrl+A");
        user->click(canvas(), pixel(14, 2));
        QCOMPARE(namesOf(key(0).boxes), (QStringList{"hit", "body"}));
        QCOMPARE(key(2).boxes, (QList<Box>{{"body", {3, 7, 4, 6}}}));
    }

    void aBoxIsCopiedAndSharedBetweenKeys()
    {
        openJitteryClip();
        user->press("B");
        user->drag(canvas(), pixel(2, 4), pixel(12, 14));
        user->click("mark.copyNext");
        QCOMPARE(playback().player().key(), 1);
        QCOMPARE(key(1).boxes, key(0).boxes);
        QCOMPARE(user->textOf("mark.active"), "0.000 – 0.167 s");
        user->press("Ctrl+Right");
        user->click("mark.copyAll");
        QCOMPARE(key(0).boxes, (QList<Box>{{"hit", {3, 4, 10, 10}}}));
        QCOMPARE(key(2).boxes, key(0).boxes);

        user->click("mark.wholeClip");
        user->press("Ctrl+Down");
        QCOMPARE(user->clip().boxes, (QList<Box>{{"hit", {3, 5, 10, 10}}}));
        QVERIFY(key(1).boxes.isEmpty());
        auto* chips = user->find<ui::KeyChips>("mark.keys");
        user->click(chips, chips->chip(2).center());
        QVERIFY(user->clip().boxes.isEmpty());
        QCOMPARE((QList{key(0).boxes.size(), key(1).boxes.size(), key(2).boxes.size()}),
                 (QList<qsizetype>{1, 1, 0}));
    }

    void aBoxHasAColourAndPropertiesThatReachTheGame()
    {
        openClip("attack");
        user->press("Right, Right");
        user->click(canvas(), pixel(55, 10));
        user->pickFromMenu("mark.color", "Blue");
        QCOMPARE(shown(pixel(61, 8)), ui::colors::blue.rgb());
        user->click("mark.addProperty");
        user->type("knockback");
        user->fill("property.value", "2.5");
        user->click("mark.addProperty");
        user->type("kind");
        user->fill("property.value", "slash");
        const rt::Library library = exported();
        const rt::Box hit = *library.pose(library.findClip("attack"), 2).boxes().find("hit");
        QCOMPARE(hit.property("knockback").number, 2.5);
        QCOMPARE(toQString(hit.property("kind").text), "slash");
        user->click("property.remove");
        QVERIFY(user->saved().contains(R"("properties": {"knockback": 2.5}})"));
    }

    void onAFlippedKeyTheGameGetsWhatWasDrawn()
    {
        openJitteryClip();
        user->click("canvas.flip");
        const auto fromAnchor = [this](double x, double y) {
            return canvas()->anchorPosition() + QPointF(x, y) * canvas()->viewport().scale();
        };
        user->press("B");
        user->drag(canvas(), fromAnchor(1, -12), fromAnchor(5, -6));
        user->dragOnce(canvas(), fromAnchor(5, -9), fromAnchor(7, -9));
        user->press("Ctrl+Left, P");
        user->drag(canvas(), fromAnchor(-4, -10), fromAnchor(0, -6));

        const rt::Library library = exported();
        for (const bool turned : {false, true}) {
            const rt::Pose pose = library.pose(rt::ClipId{0}, 0, turned);
            const rt::RectF box = pose.boxes()[0].rect;
            QCOMPARE(QRectF(box.x, box.y, box.w, box.h), QRectF(turned ? -6 : 0, -12, 6, 6));
            QCOMPARE(pose.points()[0].x, turned ? 4 : -4);
            QCOMPARE(pose.points()[0].angle, turned ? 135 : 45);
        }
    }
};

[[maybe_unused]] static const bool isCanvasRegistered = registerTest<CanvasTest>();

} // namespace cel::test

#include "canvas_test.moc"
