#include "driver.h"

#include "base/text.h"
#include "simulate/rule_list.h"
#include "simulate/state_board.h"

#include <QListWidget>

namespace cel::test {

class SimulateTest : public EditorTest {
    Q_OBJECT

    void openMachine()
    {
        user->openSample();
        user->openItem(2, "hero");
    }
    const ui::Simulation& simulation() { return *user->window().findChild<ui::Simulation*>(); }
    QString state() { return toQString(simulation().instance().stateName()); }
    ui::RuleList* rules() { return user->find<ui::RuleList>("simulate.rules"); }
    QPointF ruleNumber(int index) { return rules()->rowRect(index).topLeft() + QPointF(20, 16); }
    ui::StateBoard* board() { return user->find<ui::StateBoard>("simulate.board"); }

private slots:
    void parametersActLive()
    {
        openMachine();
        QWidget* slider = user->find("parameter:vx/live.slider");
        user->drag(slider, slider->rect().center(), slider->rect().center() + QPoint(30, 0));
        QTRY_COMPARE(state(), "run");
        QCOMPARE(simulation().verdicts().value(4), rt::Verdict::Holds);
        QCOMPARE(simulation().verdicts().value(5), rt::Verdict::Outranked);
        user->click("parameter:attack/live.fire");
        auto* notices = user->find<QListWidget>("simulate.notices");
        QTRY_COMPARE(notices->findItems("event:damage = 2", Qt::MatchExactly).size(), 1);
        user->click("machine.flip");
        QVERIFY(simulation().instance().pose().flipped());
        QCOMPARE(user->undoSteps(), 0);
    }

    void aBadConditionIsExplainedAndKept()
    {
        openMachine();
        user->fill("parameter:vx/live.number", "5");
        user->click(rules(), ruleNumber(4));
        user->fill("rule.when", "abs(vz) > 1");
        QCOMPARE(user->textOf("rule.error"), R"(Column 5: unknown name "vz"; did you mean "vx"?)");
        QTRY_VERIFY(user->textOf("status.firstProblem").startsWith("machine \"hero\", rule 5, column 5"));
        QVERIFY(user->saved().contains("abs(vz) > 1"));
        QVERIFY(!simulation().instance());
        user->fill("rule.when", "vx > 4");
        QCOMPARE(state(), "run");
    }

    void rulesAreReorderedByDragOrKeys()
    {
        openMachine();
        user->click("parameter:onGround/live.switch");
        user->fill("parameter:vy/live.number", "-1");
        QTRY_COMPARE(state(), "jump");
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
        user->click("rule.addEvent");
        user->type("ouch");
        QVERIFY(user->saved().contains(
            R"({"from": ["move", "attack"], "to": "hurt", "when": "hit", "events": ["ouch"]})"));
        user->click("simulate.rules/machine.removePart");
        QCOMPARE(user->machine().rules.size(), 6);
    }

    void everyFieldOfAStateIsEditable()
    {
        openMachine();
        user->click(board(), board()->cardRect(5).center());
        user->fill("state.name", "idle");
        QCOMPARE(user->textOf("toast"), "The name “idle” is taken.");
        user->fill("state.name", "stunned");
        user->choose("state.clip", "slime");
        user->fill("state.speed", "0");
        user->fill("state.group", "busy");
        user->click("state.initial");
        QVERIFY(
            user->saved().contains(R"({"name": "stunned", "clip": "slime", "speed": 0, "group": "busy"})"));
        QCOMPARE(user->machine().initial, "stunned");
        user->doubleClick(board(), board()->cardRect(5).center());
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
        QCOMPARE(state(), "run");
        user->click("parameter:hit/live.name");
        user->fill("parameter.buffer", "80");
        QVERIFY(user->saved().contains(R"({"name": "hit", "type": "trigger", "bufferMs": 80})"));
        user->click("machine.removePart");
        QTRY_VERIFY(user->textOf("status.firstProblem").contains("unknown name \"hit\""));
    }
};

[[maybe_unused]] static const bool registered = registerTest<SimulateTest>();

} // namespace cel::test

#include "simulate_test.moc"
