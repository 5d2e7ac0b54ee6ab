#include "simulate_fixture.h"

#include "simulate/history/history_view.h"
#include "simulate/stage/stage.h"

#include <QSignalSpy>

namespace cel::test {

class OpponentsTest : public SimulateFixture {
    Q_OBJECT

    ui::Stage* stage() { return user->find<ui::Stage>("simulate.stage"); }
    ui::HistoryView* historyView() { return user->find<ui::HistoryView>("simulate.history"); }
    const History& history() { return simulation().history(); }
    const QList<Opponent>& opponents() { return user->project().machines[0].playground.opponents; }
    double xOf(qsizetype fighter) { return history().now(fighter).body(simulation().physics()).position.x(); }
    int laneY(int lane) { return historyView()->lanes().lanes(history()).at(lane).rect.center().y(); }

    /// The fox has struck the slime, and the run is paused.
    qint64 openAndStrike()
    {
        user->window().openOrImport({user->sandbox.copySample(repoPath("resources/samples/hero"))});
        user->openItem(2, "hero");
        user->click("simulate.showPlayground");
        user->fill("opponent:0/opponent.x", "30");
        takeControls();
        hold(Qt::Key_X, 60);
        qint64 tick = 0;
        while (history().at(tick).contacts.isEmpty())
            ++tick;
        return tick;
    }

private slots:
    void anOpponentIsAddedSetMovedAndRemovedWithUndo()
    {
        openMachine();
        const QString before = user->saved();
        user->pickFromMenu("machine.addOpponent", "hero");
        QCOMPARE(history().fighterCount(), 2);
        QVERIFY(history().now(1).instance.flip());
        QVERIFY(user->textOf("opponent.advice").contains("no “hurt” box"));

        user->choose("opponent.plan", "Fires attack");
        user->fill("opponent.every", "200");
        takeControls();
        step(13);
        QCOMPARE(history().now(1).instance.stateName(), "attack");
        user->choose("opponent.plan", "Plays “run and stop”");
        pauseAtStart();
        const double start = xOf(1);
        takeControls();
        step(19);
        QVERIFY(xOf(1) < start - 20);

        pauseAtStart();
        const QPointF grip = stage()->fighterRect(1).center();
        user->dragOnce(stage(), grip, grip + QPointF(60, 30));
        QVERIFY(opponents().at(0).position.x() > start);
        QCOMPARE(opponents().at(0).position.y(), 0);
        QCOMPARE(xOf(1), opponents().at(0).position.x());
        user->click("opponent.remove");
        QCOMPARE(history().fighterCount(), 1);
        QCOMPARE(user->undoSteps(), 6);
        user->press("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(user->saved(), before);
    }

    void aContactIsLoggedAndDrawn()
    {
        const qint64 tick = openAndStrike();
        const QSignalSpy hints(historyView(), &ui::HistoryView::hinted);
        const QPointF contact(historyView()->lanes().xOf(static_cast<double>(tick)), laneY(2));
        user->hover(historyView(), contact);
        QVERIFY(hints.last().first().toString().contains("hero hits slime: damage = 2"));

        user->click(historyView(), contact);
        QCOMPARE(simulation().tick(), tick);
        const QImage withContact = stage()->grab().toImage();
        user->click("machine.shapes");
        QVERIFY(stage()->grab().toImage() != withContact);
    }

    void theOpponentsRulesAreJudgedAndMendedWithoutLeavingTheFight()
    {
        const qint64 tick = openAndStrike();
        user->click(historyView(), {historyView()->lanes().xOf(static_cast<double>(tick + 1)), 40});
        user->click(stage(), stage()->fighterRect(1).center() + QPointF(8, 0));
        QCOMPARE(user->machine().name, "slime");
        QCOMPARE(history().last(), 60);
        QCOMPARE(state(), "hurt");
        QCOMPARE(simulation().rulings()[0].verdict, rt::Verdict::Taken);

        user->click(rules(), ruleNumber(0));
        user->fill("rule.when", "hit &&");
        QVERIFY(!simulation().instance());
        user->fill("rule.when", "hit && hop");
        QCOMPARE(simulation().tick(), tick + 1);
        QCOMPARE(state(), "rest");

        user->click(historyView(), {40, static_cast<double>(laneY(0))});
        QCOMPARE(user->machine().name, "hero");
        QCOMPARE(state(), "attack");
        user->press("Ctrl+F5");
        QCOMPARE(user->machine().name, "slime");
        user->click("simulate.showScenarios");
        QCOMPARE(user->machine().name, "hero");
        QCOMPARE(history().last(), 60);

        user->openItem(2, "slime");
        QCOMPARE(history().fighterCount(), 1);
    }

    void aSavedFightFailsWhenTheOpponentChangesAndShowsItsVerdicts()
    {
        const qint64 tick = openAndStrike();
        user->click("scenario.save");
        user->type("strike");
        QTRY_VERIFY(user->textOf("scenario:strike/scenario.verdict").startsWith("Passes"));
        user->press("Ctrl+F5");
        user->click(rules(), ruleNumber(0));
        user->fill("rule.when", "hit && hop");
        user->click("simulate.showScenarios");
        QTRY_VERIFY(user->textOf("scenario:strike/scenario.difference").startsWith("opponent 1, state"));
        user->click("scenario:strike/scenario.open");
        QCOMPARE(simulation().tick(), tick + 1);
        QCOMPARE(user->machine().name, "slime");
        QCOMPARE(simulation().rulings()[0].verdict, rt::Verdict::False);
    }

    void aRootedStateHoldsTheBody()
    {
        openMachine();
        user->click(graph(), node("attack"));
        user->click("state.rooted");
        takeControls();
        hold(Qt::Key_X, 2);
        hold(Qt::Key_Right, 20);
        QCOMPARE(xOf(0), 0);
        hold(Qt::Key_Right, 20);
        QVERIFY(xOf(0) > 0);
        QCOMPARE(user->undoSteps(), 1);
    }

    void theStageHasRoomAndCanHaveMore()
    {
        user->window().resize(1600, 900);
        openMachine();
        const int usual = stage()->height();
        QVERIFY2(usual >= 280, qPrintable(QString::number(usual)));
        user->click("machine.enlargeStage");
        QTRY_VERIFY(stage()->height() > usual + 150);
    }
};

[[maybe_unused]] static const bool isOpponentsRegistered = registerTest<OpponentsTest>();

} // namespace cel::test

#include "opponents_test.moc"
