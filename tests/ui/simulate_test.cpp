#include "simulate_fixture.h"

#include <QApplication>
#include <QListWidget>

namespace cel::test {

class SimulateTest : public SimulateFixture {
    Q_OBJECT

private slots:
    void parametersActLive()
    {
        openMachine();
        QWidget* slider = user->find("parameter:vx/live.slider");
        user->drag(slider, slider->rect().center(), slider->rect().center() + QPoint(30, 0));
        user->click("machine.play");
        QTRY_COMPARE(simulation().rulings().value(4).verdict, rt::Verdict::Holds);
        QCOMPARE(state(), "run");
        QCOMPARE(simulation().rulings().value(5).verdict, rt::Verdict::Outranked);
        user->click("parameter:attack/live.fire");
        QTRY_COMPARE(statesPlayed(), "idle run attack run");
        user->click("machine.flip");
        QVERIFY(simulation().instance().pose().flipped());
        QCOMPARE(user->undoSteps(), 0);
    }

    void aBadConditionIsExplainedAndKept()
    {
        openMachine();
        user->fill("parameter:vx/live.number", "5");
        step();
        user->click(rules(), ruleNumber(4));
        user->fill("rule.when", "abs(vz) > 1");
        QCOMPARE(user->textOf("rule.error"), R"(Column 5: unknown name "vz"; did you mean "vx"?)");
        QTRY_VERIFY(user->textOf("status.firstProblem").startsWith("machine \"hero\", rule 5, column 5"));
        QVERIFY(user->saved().contains("abs(vz) > 1"));
        QVERIFY(!simulation().instance());
        user->fill("rule.when", "vx > 4");
        QCOMPARE(state(), "run");
    }

    void conditionsCompleteNames()
    {
        openMachine();
        user->click(rules(), ruleNumber(5));
        user->click("rule.when");
        for (const char letter : QByteArray("!ong"))
            QTest::keyClick(QGuiApplication::focusWindow(), letter);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(user->textOf("rule.when"), "!onGround");
        user->press("Return");
        QCOMPARE(user->machine().rules[5].when, "!onGround");
    }

    void aProblemLeadsToItsCause()
    {
        openMachine();
        user->click(rules(), ruleNumber(4));
        user->fill("rule.when", "speed > 1");
        user->click(graph(), {3, 3});
        user->press("Ctrl+2, F8");
        auto* list = user->find<QListWidget>("problems.list");
        QTRY_VERIFY(list->item(0)->text().contains("unknown name"));
        user->click(list->viewport(), list->visualItemRect(list->item(0)).center());
        user->type("vx > 1");
        QCOMPARE(user->machine().rules[4].when, "vx > 1");
    }

    void aMissingSoundLeadsToAKeyThatPlaysIt()
    {
        const QString project = user->sandbox.copySample();
        QVERIFY(QFile::remove(user->sandbox.path("swing.wav")));
        user->window().openOrImport({project});
        user->press("F8");
        auto* list = user->find<QListWidget>("problems.list");
        QTRY_VERIFY(list->item(0)->text().contains("swing.wav"));
        user->click(list->viewport(), list->visualItemRect(list->item(0)).center());
        QCOMPARE(user->document().key()->frame, "attack_2");
    }

    void theGraphsMenuActsOnWhatIsUnderTheMouse()
    {
        openMachine();
        user->pickFromContextMenu(graph(), node("hurt"), "Jump to State");
        QCOMPARE(state(), "hurt");
        user->pickFromContextMenu(graph(), node("move"), "Ungroup");
        QCOMPARE(user->machine().states[0].group, "");
        user->pickFromContextMenu(graph(), node("attack"), "Delete Selected");
        QCOMPARE(namesOf(user->machine().states).join(u' '), "idle run jump fall hurt");
    }

    void aParameterMayBeNamedLikeTheChoiceOfNone()
    {
        openMachine();
        user->click("machine.addParameter");
        user->type("fixed");
        user->click(graph(), node("run"));
        user->click("state.speedParameter");
        auto* choice = user->find<QComboBox>("state.speedParameter");
        QTest::keyClick(choice->view(), Qt::Key_End);
        QTest::keyClick(choice->view(), Qt::Key_Return);
        QCOMPARE(user->machine().states[1].speedParameter, "fixed");
        QCOMPARE(choice->currentIndex(), choice->count() - 1);
    }

    void directionsAreEditable()
    {
        openMachine();
        user->click(graph(), node("idle"));
        user->choose("state.directions", "4 directions");
        user->choose("direction:1/direction.clip", "coin");
        user->click("direction:3/direction.flip");
        user->choose("state.x", "vy");
        user->choose("state.y", "vx");
        QVERIFY(user->saved().contains(
            R"("directions": {"x": "vy", "y": "vx", "clips": ["idle", "coin", {"clip": "idle", "flip": true}, {"clip": "idle", "flip": true}]})"));
        user->choose("state.directions", "One clip");
        QVERIFY(user->saved().contains(R"({"name": "idle", "group": "move"})"));
    }

    void variantsAreEditable()
    {
        openMachine();
        user->pickFromMenu("machine.addVariant", "Empty Variant");
        user->type("blob");
        user->choose("variant:idle/variant.clip", "slime");
        QVERIFY(user->saved().contains(R"({"name": "blob", "clips": {"idle": "slime"}})"));
        QCOMPARE(clip(), "slime");
        user->choose("variant.playing", "Its own clips");
        QCOMPARE(clip(), "idle");
        user->choose("variant.playing", "blob");
        user->click("variant.remove");
        QVERIFY(user->machine().variants.isEmpty());
        QCOMPARE(clip(), "idle");
    }

    void nodesAreLaidOutUntilMoved()
    {
        openMachine();
        const QMap<QString, QRect> automatic = graph()->scene().layout.nodes;
        user->drag(graph(), node("hurt"), node("hurt") + QPointF(0, 30), [this] { user->press("Esc"); });
        QVERIFY(user->machine().layout.isEmpty());
        user->drag(graph(), node("hurt"), node("hurt") + QPointF(0, 30));
        QVERIFY(user->machine().layout["hurt"].y() > automatic["hurt"].y());
        QCOMPARE(user->machine().layout["idle"], automatic["idle"].topLeft());
        QCOMPARE(user->undoSteps(), 1);
        user->click("machine.arrange");
        QCOMPARE(graph()->scene().layout.nodes, automatic);
    }

    void theGraphRenamesInPlaceAndEnlarges()
    {
        openMachine();
        user->click(graph(), node("run"));
        user->press("Ctrl+A");
        user->click(graph(), node("hurt"));
        user->press("F2");
        user->type("ouch");
        QCOMPARE(user->machine().rules[0].to, "ouch");
        const int height = graph()->height();
        user->click("machine.enlarge");
        QVERIFY(graph()->height() > 2 * height);
        user->press("F5");
        QVERIFY(user->find("simulate.stage")->hasFocus());
    }

    void groupsAreJoinedRenamedAndDissolved()
    {
        openMachine();
        user->drag(graph(), node("hurt"), node("move") + QPointF(0, 30));
        QCOMPARE(user->machine().states[5].group, "move");
        user->press("Ctrl+Z");
        user->doubleClick(graph(), node("move"));
        user->type("free");
        QCOMPARE(user->machine().rules[1].from, QStringList{"free"});
        user->click(graph(), node("free"));
        user->press("Ctrl+Shift+G");
        QCOMPARE(user->machine().rules[1].from.join(u' '), "idle run jump fall");
        user->drag(graph(), {2, 2}, QRectF(graph()->rect()).bottomRight() - QPointF(2, 2));
        user->press("Del");
        QVERIFY(user->machine().states.isEmpty());
    }

    void rulesAreReorderedByDragOrKeys()
    {
        openMachine();
        user->click("parameter:onGround/live.switch");
        user->fill("parameter:vy/live.number", "-1");
        step();
        QCOMPARE(state(), "jump");
        user->drag(rules(), ruleNumber(3), ruleNumber(2), [this] { user->press("Esc"); });
        QCOMPARE(user->undoSteps(), 0);
        user->drag(rules(), ruleNumber(3), ruleNumber(2));
        QCOMPARE(state(), "fall");
        user->click(rules(), ruleNumber(2));
        user->press("Alt+Down");
        QCOMPARE(state(), "jump");
        QCOMPARE(user->undoSteps(), 2);
    }

    void everyFieldOfARuleIsEditable()
    {
        openMachine();
        user->click(rules(), ruleNumber(0));
        user->pickFromMenu("rule.from", "move (group)");
        user->pickFromMenu("rule.from", "attack");
        user->click("rule.restart");
        user->click("rule.keepPhase");
        user->click("rule.addEvent");
        user->type("ouch");
        QVERIFY(user->saved().contains(
            R"({"from": ["move", "attack"], "to": "hurt", "when": "hit", "keepPhase": true, "events": ["ouch"]})"));
        user->click("simulate.rules/machine.removePart");
        QCOMPARE(user->machine().rules.size(), 6);
    }

    void everyFieldOfAStateIsEditable()
    {
        openMachine();
        user->click(graph(), node("hurt"));
        user->fill("state.name", "idle");
        QCOMPARE(user->textOf("toast"), "The name “idle” is taken.");
        user->fill("state.name", "stunned");
        user->choose("state.clip", "slime");
        user->fill("state.speed", "0");
        user->fill("state.group", "busy");
        user->choose("state.speedParameter", "vx");
        user->click("state.final");
        user->click("state.initial");
        QVERIFY(user->saved().contains(
            R"({"name": "stunned", "clip": "slime", "speed": 0, "speedParameter": "vx", "group": "busy", "final": true})"));
        QCOMPARE(user->machine().initial, "stunned");
        user->doubleClick(graph(), node("stunned"));
        QCOMPARE(state(), "stunned");
        user->press("Del");
        QCOMPARE(user->machine().rules.size(), 6);
        QCOMPARE(state(), "idle");
        user->pickFromMenu("machine.addState", "coin");
        QCOMPARE(user->textOf("state.name"), "coin");
    }

    void everyFieldOfAParameterIsEditable()
    {
        openMachine();
        user->click("parameter:vx/live.name");
        user->fill("parameter.name", "2 fast");
        QCOMPARE(user->textOf("parameter.name"), "vx");
        user->fill("parameter.name", "speed");
        user->fill("parameter.default", "3");
        QCOMPARE(user->machine().rules[4].when, "abs(speed) > 0.1");
        user->click("simulate.showPlayground");
        user->choose("playground.vx", "Nothing");
        user->click("machine.restart");
        QCOMPARE(state(), "run");
        user->click("simulate.showMachine");
        user->click("parameter:hit/live.name");
        user->fill("parameter.buffer", "80");
        QVERIFY(user->saved().contains(R"({"name": "hit", "type": "trigger", "bufferMs": 80})"));
        user->click("machine.removePart");
        QTRY_VERIFY(user->textOf("status.firstProblem").contains("unknown name \"hit\""));
    }
};

[[maybe_unused]] static const bool isSimulateRegistered = registerTest<SimulateTest>();

} // namespace cel::test

#include "simulate_test.moc"
