#include "simulate_fixture.h"

#include "simulate/history/history_view.h"

namespace cel::test {

class PlayedCharacterTest : public SimulateFixture {
    Q_OBJECT

    const History& history() { return simulation().history(); }

    void playKnight()
    {
        user->sandbox.write("f.png", contentsOf(repoPath("tests/conformance/f.png")));
        user->window().openOrImport(
            {user->sandbox.write("knight.celw", contentsOf(repoPath("tests/conformance/knight.celw")))});
        user->press("Ctrl+3");
        QCOMPARE(history().character().name, "doll");
        user->choose("simulate.playAs", "knight");
        takeControls();
        hold(Qt::Key_X, 3);
    }

private slots:
    void theGraphAndTheVerdictsSwitchBetweenParts()
    {
        playKnight();
        QCOMPARE(state(), "stand");
        user->choose("simulate.part", "torso");
        QCOMPARE(user->machine().name, "arms");
        QCOMPARE(state(), "swing");
        QCOMPARE(history().last(), 3);

        user->click(rules(), ruleNumber(0));
        user->fill("rule.when", "attack && running");
        QCOMPARE(state(), "hold");
        QCOMPARE(simulation().rulings()[0].verdict, rt::Verdict::False);
        user->doubleClick(graph(), node("swing"));
        QCOMPARE(state(), "swing");

        auto* view = user->find<ui::HistoryView>("simulate.history");
        user->click(view, QPointF(40, view->lanes().lanes(history()).at(0).rect.center().y()));
        QCOMPARE(user->machine().name, "legs");
        QCOMPARE(history().last(), 4);
        user->press("Ctrl+F5");
        QCOMPARE(user->machine().name, "arms");
    }

    void aRunIsSavedWithItsCharacterAndReplayedAsIt()
    {
        playKnight();
        user->choose("simulate.part", "torso");
        const QImage whole = user->find("simulate.stage")->grab().toImage();
        user->click("scenario.save");
        user->type("swing");
        QCOMPARE(user->machine().scenarios.at(0).character, "knight");
        QTRY_VERIFY(user->textOf("scenario:swing/scenario.verdict").startsWith("Passes"));

        user->choose("simulate.playAs", "Alone");
        QVERIFY(!history().now().character);
        QVERIFY(user->find("simulate.stage")->grab().toImage() != whole);
        user->click("scenario:swing/scenario.open");
        QCOMPARE(history().at(3).character.part("torso").stateName(), "swing");
    }
};

[[maybe_unused]] static const bool isPlayedCharacterRegistered = registerTest<PlayedCharacterTest>();

} // namespace cel::test

#include "played_character_test.moc"
