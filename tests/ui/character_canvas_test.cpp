#include "character_fixture.h"

#include "animate/key_chips.h"
#include "model/behind_edits.h"

#include <QLabel>

namespace cel::test {

/// Animating one part of a character.
class CharacterCanvasTest : public CharacterFixture {
    Q_OBJECT

    /// A digit for each key: 1 where the sword is behind.
    QString keysBehind()
    {
        QString digits;
        for (qsizetype index = 0; index < user->clip().keys.size(); ++index)
            digits += isBehind(user->clip(), index, "sword") ? u'1' : u'0';
        return digits;
    }

private slots:
    void theWholeCharacterShowsRoundTheEditedClip()
    {
        openKnight();
        user->openItem(1, "swing");
        QCOMPARE(canvas()->anchorPosition(), spot(0, -8));
        QCOMPARE(colorAt(-3.5, -1.5), legsColor);
        QCOMPARE(colorAt(9.5, -13.5), swordColor);
        user->dragOnce(canvas(), spot(-4, -14), spot(-2, -15));
        QCOMPARE(user->clip().points.at(0).position, QPointF(6, 9));
        user->press("Shift+H");
        QCOMPARE(colorAt(-12.5, -14.5), swordColor);
        user->pickCommand("Whole Character");
        QVERIFY(canvas()->parts().empty());
        QCOMPARE(canvas()->anchorPosition(), spot(0, 0));
    }

    void draggingTheWeaponMovesItsPointOnThatKey()
    {
        openKnight();
        user->openItem(1, "swing");
        user->click(timeline(), tile(1));
        user->dragOnce(canvas(), spot(9.5, -13.5), spot(11.5, -16.5));
        QCOMPARE(key(1).points, (QList<Point>{{"hand", {6, 7}}}));
        QVERIFY(key(0).points.isEmpty());
        QCOMPARE(user->clip().points.at(0).position, QPointF(4, 10));
        // The legs are not carried by this part.
        const int steps = user->undoSteps();
        user->drag(canvas(), spot(-3.5, -1.5), spot(0.5, -3.5));
        QCOMPARE(user->undoSteps(), steps);
    }

    void aTurnedPartsBoxIsResizedWhereItIsDrawn()
    {
        openKnight();
        user->document().edit(
            "Turn", [](Project& project, Selection&) { project.clips.last().points[0].degrees = 90; });
        user->openItem(1, "sword");
        user->click(canvas(), spot(-4, -2));
        QCOMPARE(canvas()->marks().at(0).rect, QRectF(spot(-7, -6), spot(-1, 2)));
        user->dragOnce(canvas(), spot(-4, 2), spot(-4, 0));
        QCOMPARE(user->clip().boxes.at(0).rect, QRectF(8, 5, 6, 6));
    }

    void aPartWhosePointIsMissingCanStillBeEdited()
    {
        openKnight();
        user->document().edit(
            "Misspell", [](Project& project, Selection&) { project.characters[0].parts.last().at = "hnd"; });
        openPart("sword");
        QCOMPARE(canvas()->parts().size(), 4);
        QCOMPARE(canvas()->anchorPosition(), spot(0, 0));
        QCOMPARE(colorAt(3.5, -14.5), torsoColor);
        QTRY_VERIFY(user->window().findChild<QLabel*>("part.problems")->text().endsWith(R"("hand"?)"));
    }

    void behindIsSetOnKeysAndInItsLane()
    {
        openKnight();
        user->openItem(1, "swing");
        user->choose("behind.add", "sword");
        QCOMPARE(keysBehind(), "100");
        QCOMPARE(colorAt(3.5, -15.5), torsoColor);
        const double y = lanes().behindLane(0).center().y();
        user->dragOnce(timeline(), {lanes().xOfGap(1), y}, {lanes().xOfGap(3), y});
        QCOMPARE(keysBehind(), "111");
        user->doubleClick(timeline(), {tile(1).x(), y});
        QCOMPARE(keysBehind(), "101");
        QCOMPARE(colorAt(3.5, -15.5), swordColor);
        user->click(timeline(), {tile(2).x(), y});
        user->press("Del");
        QCOMPARE(keysBehind(), "100");

        user->click("behind.wholeClip");
        QCOMPARE(user->clip().behind, QStringList{"sword"});
        QVERIFY(!key(0).behind);
        auto* chips = user->find<ui::KeyChips>("behind.keys");
        user->click(chips, chips->chip(1).center());
        QVERIFY(user->saved().contains(R"({"frame": "torso_1", "behind": []})"));
        user->click(timeline(), tile(0));
        user->press("Ctrl+C");
        user->click("behind.remove");
        QVERIFY(!user->saved().contains("behind"));
        user->openItem(1, "run");
        user->press("Ctrl+V");
        QCOMPARE(keysBehind(), "010");
    }

    void aPreviewedClipStillShowsAndIsTakenOver()
    {
        openKnight();
        user->document().edit("Preview", [](Project& project, Selection&) {
            project.characters.clear();
            project.marks = {MarkStyle{.name = "hand", .clip = "sword"}};
        });
        user->openItem(1, "swing");
        const QString before = user->saved();
        QVERIFY(before.contains(R"({"name": "hand", "clip": "sword"})"));
        QCOMPARE(colorAt(9.5, -5.5), swordColor);
        user->click(canvas(), spot(9.5, -5.5));
        QCOMPARE(user->find("mark.carries")->property("currentText").toString(), "sword");
        QCOMPARE(user->saved(), before);

        user->choose("mark.carries", "stand");
        QVERIFY(user->project().marks.isEmpty());
        QCOMPARE(part("body").machine, "arms");
        user->choose("mark.carries", "sword");
        QVERIFY(user->saved().contains(R"("clip": "sword", "on": "body", "at": "hand", "turn": true})"));
        QCOMPARE(canvas()->parts().size(), 2);
        QCOMPARE(colorAt(9.5, -5.5), swordColor);
        user->choose("mark.carries", "Nothing");
        QCOMPARE(namesOf(character().parts), QStringList{"body"});
        user->press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(user->saved(), before);
    }

    void frameDataTakesOnlyTheRoomOfItsRows()
    {
        openClip("attack");

        const QSize whole = canvas()->size();
        user->press("F4");
        QTRY_VERIFY(canvas()->height() < whole.height());
        QCOMPARE(canvas()->width(), whole.width());
        QVERIFY(whole.height() - canvas()->height() < 110);
        const QWidget* line = user->find("attack:attack");
        QCOMPARE(line->visibleRegion().boundingRect(), line->rect());
        const int besideOneRow = canvas()->height();
        user->press("Ctrl+Shift+D");
        QTRY_VERIFY(canvas()->height() < besideOneRow);
    }
};

[[maybe_unused]] static const bool isCharacterCanvasRegistered = registerTest<CharacterCanvasTest>();

} // namespace cel::test

#include "character_canvas_test.moc"
