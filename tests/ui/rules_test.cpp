#include "simulate_fixture.h"

namespace cel::test {

class RulesTest : public SimulateFixture {
    Q_OBJECT

    void fire(const QString& trigger)
    {
        user->click("parameter:" + trigger + "/live.fire");
        step();
    }

private slots:
    void aNewRuleFromAnyWinsOnTheRunAndFinalKeepsItsState()
    {
        openMachine();
        user->pickFromMenu("machine.addState", "spark");
        user->click("machine.addParameter");
        user->type("die");
        user->choose("parameter.type", "Trigger");
        drawRule("*", "spark", "die");
        user->fill("parameter:vx/live.number", "5");
        step();
        QCOMPARE(state(), "run");
        fire("die");
        QCOMPARE(state(), "spark");
        QTRY_VERIFY(user->textOf("status.firstProblem").contains("freezes"));

        user->click(graph(), node("spark"));
        const QString before = user->saved();
        user->click("state.final");
        QCOMPARE(user->machine().rules[0].except, QStringList{"spark"});
        fire("hit");
        QCOMPARE(state(), "spark");
        QTRY_COMPARE(user->textOf("status.problems"), "0 problems");
        user->press("Ctrl+Z");
        QCOMPARE(user->saved(), before);
        QCOMPARE(state(), "hurt");
    }

    void aNewRuleRisesWhenItIsGivenATrigger()
    {
        openMachine();
        drawRule("move", "hurt", "attack && vx > 9");
        QCOMPARE(user->machine().rules[2].when, "attack && vx > 9");
        QCOMPARE(user->textOf("rule.when"), "attack && vx > 9");
    }

    void exceptionsAreEdited()
    {
        openMachine();
        user->click(rules(), ruleNumber(0));
        QCOMPARE(user->textOf("rule.except"), "None");
        user->pickFromMenu("rule.except", "move (group)");
        user->pickFromMenu("rule.except", "attack");
        QCOMPARE(user->textOf("rule.except"), "move, attack");
        QVERIFY(user->saved().contains(R"({"from": "*", "except": ["move", "attack"], "to": "hurt")"));
        fire("hit");
        QCOMPARE(state(), "idle");
        user->pickFromMenu("rule.except", "move (group)");
        QCOMPARE(state(), "hurt");
        user->pickFromMenu("rule.from", "move (group)");
        QCOMPARE(user->machine().rules[0].except, QStringList());
        QCOMPARE(user->undoSteps(), 4);
    }

    void aVariantTakesAnotherCharactersClipsAndSaysWhatItLacks()
    {
        openMachine();
        user->document().edit("Add", [](Project& project, Selection&) {
            for (const char* name :
                 {"ogre/idle", "ogre/walk", "ogre/jump", "ogre/fall", "ogre/attack", "double jump"})
                project.clips.append({.name = name, .keys = {{.frame = "coin_0"}}});
        });
        user->pickFromMenu("machine.addVariant", "With the Clips of ogre");
        QCOMPARE(clip(), "ogre/idle");
        QCOMPARE(user->machine().variants[0].clips.size(), 5);
        QVERIFY(user->textOf("toast").endsWith(": hurt."));
    }
};

[[maybe_unused]] static const bool isRulesRegistered = registerTest<RulesTest>();

} // namespace cel::test

#include "rules_test.moc"
