#include "runtime/generators.h"

#include "base/text.h"
#include "compile/checks/machine_checks.h"

namespace cel::test {
namespace {

/// A machine of the looping states a and b, or of those given, with only the parameters that it names.
LoadedProject projectOf(const QByteArray& rules, const QByteArray& states = R"({"name": "a"}, {"name": "b"})")
{
    QByteArrayList parameters;
    for (const auto& [name, type] :
         {std::pair{"vx", "float"}, {"vy", "float"}, {"hp", "int"}, {"armed", "bool"}, {"hit", "trigger"}}) {
        if ((rules + states).contains(name))
            parameters.append(fill(R"({"name": "%1", "type": "%2"})", QString(name), QString(type)).toUtf8());
    }
    return projectWith(
        R"("clips": [{"name": "a", "keys": ["f_0", "f_1"]}, {"name": "b", "keys": ["f_1"]}, {"name": "c", "keys": ["f_2"]},
                                    {"name": "die", "wrap": "once", "keys": ["f_3", "f_4"]}],
                          "machines": [{"name": "m", "parameters": [)" +
        parameters.join(",") + R"(], "states": [)" + states + R"(], "rules": [)" + rules + "]}]");
}

QString problemsIn(const LoadedProject& loaded)
{
    return checkProject(loaded.project, loaded.art, {}).text().remove(R"(machine "m", )");
}

QByteArray rule(const char* from, const char* to, const QByteArray& when = {}, const QByteArray& more = {})
{
    return QByteArray(R"({"from": ")") + from + R"(", "to": ")" + to + R"(", "when": ")" + when + '"' + more +
           "},";
}

/// Of a second rule, beneath one that reaches the same state.
QString problemsBeneath(const QByteArray& first, const QByteArray& second)
{
    return problemsIn(projectOf(rule("a", "b", first) + rule("a", "b", second)));
}

TEST(Checks, AnUnreachableStateIsNamedAndCanBeJumpedTo)
{
    const LoadedProject loaded =
        projectOf(rule("b", "c", "armed"), R"({"name": "a"}, {"name": "b"}, {"name": "c"})");
    EXPECT_EQ(problemsIn(loaded),
              "state \"b\": it is unreachable: no rule leads to it\n"
              "state \"c\": it is unreachable: no rules that can win lead to it from \"a\"");
    const Diagnostic first = checkProject(loaded.project, loaded.art, {}).list().constFirst();
    EXPECT_EQ(first.severity, Severity::Warning);
    EXPECT_EQ(first.place.owner, loaded.project.machines[0].id);
    EXPECT_EQ(first.place.part, loaded.project.machines[0].states[1].id);
}

TEST(Checks, ARuleThatCanNeverWinIsToldWhy)
{
    EXPECT_EQ(
        problemsBeneath("abs(vx) > 0.1", "vx > 5 && armed"),
        R"(rule 2: this rule to "b" can never win: whenever it is true, so is rule 1, which comes first)");
    for (const char* impossible : {"vx > 1 && vx < 1", "hp > 1 && hp < 2", "key >= 2", "time < 0",
                                   "abs(vx) < 0", "hit && !hit", "vx < vy && vy < vx", "false"})
        EXPECT_TRUE(
            mentions(problemsBeneath("armed", impossible), {"rule 2", "never win: its condition cannot"}))
            << impossible;
    EXPECT_TRUE(
        mentions(problemsIn(projectOf(rule("a", "b", "vx < 0") + rule("a", "b", "vx >= 0") + rule("a", "b"))),
                 {"rule 3", "one of the rules above"}));
    EXPECT_TRUE(mentions(problemsIn(projectOf(rule("*", "a") + rule("a", "b", "atEnd"))),
                         {"rule 2", "never", R"(state "b": it is unreachable)"}));
    EXPECT_TRUE(mentions(
        problemsIn(projectOf(rule("a", "b", "atEnd"), R"({"name": "a", "speed": 0}, {"name": "b"})")),
        {"never"}));
}

TEST(Checks, ARuleWithAnyRoomToWinIsLeftAlone)
{
    for (const char* narrow :
         {"vx > 1 && vx < 1.001", "hp > 1.5 && hp < 2.5", "vx == -0.1", "key > 0",
          "hp > vy && vy > vx && vx > 7", "time > 1e30", "hp < -16777218", "armed != hit"})
        EXPECT_EQ(problemsBeneath("armed", narrow), "") << narrow;
    EXPECT_EQ(problemsIn(projectOf(rule("a", "b", "armed") + rule("*", "b", "armed"))), "");
}

TEST(Checks, AOnceStateNeedsAWayOutUnlessItIsFinal)
{
    const QByteArray dying = rule("*", "die", "hp < 0");
    const QByteArray states = R"({"name": "a"}, {"name": "die"})";
    EXPECT_TRUE(mentions(problemsIn(projectOf(dying, states)), {R"(state "die")", "no way out"}));
    EXPECT_TRUE(
        mentions(problemsIn(projectOf(dying + rule("die", "a", "!atEnd && hit"), states)), {"no way out"}));
    EXPECT_EQ(problemsIn(projectOf(dying, R"({"name": "a"}, {"name": "die", "final": true})")), "");
    EXPECT_EQ(problemsIn(projectOf(dying + rule("die", "a", "atEnd"), states)), "");
}

TEST(Checks, ACycleComesWithValuesThatShowIt)
{
    EXPECT_EQ(problemsIn(projectOf(rule("a", "b", "vx > 0.1 && armed") + rule("b", "a", "vx < 0.5"))),
              R"(rule 1: rules 1, 2 can cycle in no time, "a" → "b" → "a", while vx = 0.3, armed = true)");
    EXPECT_TRUE(mentions(
        problemsIn(projectOf(rule("a", "b") + rule("b", "c") + rule("c", "b"),
                             R"({"name": "a"}, {"name": "b"}, {"name": "c"})")),
        {R"(rule 2: rules 2, 3 can cycle in no time, "b" → "c" → "b", whatever the parameters are)"}));
    for (const char* guard : {"vx <= 0.1", "hit", "atEnd", "time > 0.2"})
        EXPECT_EQ(problemsIn(projectOf(rule("a", "b", "vx > 0.1") + rule("b", "a", guard))), "") << guard;
}

TEST(Checks, ARestartThatWouldFreezeIsReported)
{
    const auto restartOn = [](const char* when) {
        return problemsIn(projectOf(rule("*", "b", when, R"(, "restart": true)")));
    };
    EXPECT_TRUE(mentions(restartOn("hp < 1"), {"rule 1: its restart", R"(freeze state "b")", "hp = 0"}));
    EXPECT_EQ(restartOn("hit && hp < 1"), "");
    EXPECT_EQ(restartOn("atEnd"), "");
}

TEST(Checks, EqualityOnKeyOrTimeIsReported)
{
    EXPECT_TRUE(mentions(problemsBeneath("key == 1", "0.5 == abs(time)"),
                         {"rule 1: == on key", "rule 2: == on time"}));
    EXPECT_EQ(problemsBeneath("hp == 1", "(key > 0) == armed"), "");
}

TEST(Checks, AParameterIsUsedByARuleASpeedOrADirection)
{
    LoadedProject loaded = projectOf(
        {},
        R"({"name": "a", "speedParameter": "hp", "directions": {"x": "vx", "y": "vy", "clips": ["a", "b"]}})");
    EXPECT_EQ(problemsIn(loaded), "");
    loaded.project.machines[0].parameters.append({.name = "spare"});
    EXPECT_TRUE(mentions(problemsIn(loaded), {R"(parameter "spare": it is unused)"}));
}

TEST(Checks, AMisspellingIsOneErrorThatHidesNoOtherWarningAndCausesNone)
{
    LoadedProject loaded = projectOf(rule("a", "b", "armed") + rule("a", "b", "time == 1"));
    loaded.project.machines[0].rules[0].when = "armd";
    const QStringList problems = problemsIn(loaded).split(u'\n');
    ASSERT_EQ(problems.size(), 2);
    EXPECT_TRUE(mentions(problems[0], {R"(unknown name "armd"; did you mean "armed"?)"}));
    EXPECT_TRUE(mentions(problems[1], {"== on time"}));
}

TEST(Checks, AMissingSoundOrAMisspeltEventLeadsToWhereItIsUsed)
{
    const LoadedProject loaded = projectWith(R"(
        "clips": [{"name": "a", "keys": ["f_0", {"frame": "f_1", "events": ["step", "swng"]}]}],
        "events": [{"name": "step", "sound": "gone.wav"}, {"name": "swing"}])");
    const Diagnostics found = checkProject(loaded.project, loaded.art, {});
    EXPECT_TRUE(
        mentions(found.text(), {"gone.wav is missing", R"(event "swng")", R"(did you mean "swing"?)"}));
    EXPECT_EQ(found.count(Severity::Warning), 2);
    for (const Diagnostic& diagnostic : found.list())
        EXPECT_EQ(diagnostic.place.part, loaded.project.clips[0].keys[1].id);
}

TEST(Checks, AFaultIsFoundAmongSixtyStatesAndRules)
{
    Machine machine{.name = "m"};
    for (int i = 0; i < 60; ++i) {
        machine.parameters +=
            {{.name = fill("x%1", i)}, {.name = fill("on%1", i), .type = ParameterType::Bool}};
        machine.states.append({.name = fill("s%1", i)});
        machine.rules.append({.to = fill("s%1", i), .when = fill("on%1 && abs(x%1) > %1", i)});
    }
    machine.rules += {{.from = {"s58"}, .to = "s59", .when = "x0 < 0"},
                      {.from = {"s59"}, .to = "s58", .when = "x0 < -5"},
                      {.to = "s0", .when = "on50 && x50 > 99"}};
    machine.parameters.append({.name = "z"});
    for (const char* when : {"z < 0", "z >= 0", ""})
        machine.rules.append({.from = {"s1"}, .to = "s2", .when = when});
    Diagnostics found;
    Project project;
    project.machines = {machine};
    checkMachines(project, {}, found);
    EXPECT_TRUE(mentions(found.text(), {"rule 63: this rule", "so is rule 51", "rules 61, 62 can cycle",
                                        "rule 66: this rule"}));
    EXPECT_EQ(found.list().size(), 3);
}

TEST(Checks, AFaultIsFoundAtTheEndOfAThousandStatesThatEachCompareOtherNumbers)
{
    constexpr int count = 1000;
    Machine machine{.name = "m", .parameters = {{.name = "x"}}};
    for (int i = 0; i < count; ++i) {
        const QString state = fill("s%1", i);
        machine.states.append({.name = state});
        machine.rules.append({.from = {state},
                              .to = fill("s%1", (i + 1) % count),
                              .when = fill("x > %1 && x < %2", i, i + 1)});
    }
    machine.rules.append({.from = {"s999"}, .to = "s1", .when = "x == 999.5"});
    Project project;
    project.machines = {machine};
    Diagnostics found;
    checkMachines(project, {}, found);
    EXPECT_EQ(found.text(),
              R"(machine "m", rule 1001: this rule to "s1" can never win: whenever it is true, )"
              "so is rule 1000, which comes first");
}

TEST(Checks, WhatIsTooHardToSettleGetsANoteAndNoWarning)
{
    // It cannot be true, but only trying every order of the twelve would show that.
    constexpr int count = 12;
    Machine machine{.name = "m", .states = {{.name = "a"}, {.name = "b"}}};
    QStringList circle;
    for (int i = 0; i < count; ++i) {
        machine.parameters.append({.name = fill("x%1", i)});
        circle.append(fill("x%1 < x%2", i, (i + 1) % count));
    }
    machine.rules = {{.from = {"a"}, .to = "b", .when = circle.join(" && ")}};
    Project project;
    project.machines = {machine};
    Diagnostics found;
    checkMachines(project, {}, found);
    ASSERT_EQ(found.list().size(), 1);
    EXPECT_EQ(found.count(Severity::Note), 1);
    EXPECT_TRUE(mentions(found.text(), {R"(machine "m")", "too intricate to check in full"}));
}

RC_GTEST_PROP(Checks, NothingThatTheRuntimeDoesIsCalledImpossible, ())
{
    Project project;
    project.clips = {anyClip("p"), anyClip("q")};
    const Machine machine = anyMachine(namesOf(project.clips));
    Diagnostics found;
    const rt::Library library = compileMachinePreview(project, {}, machine, found);
    project.machines = {machine};
    checkMachines(project, {}, found);
    QSet<Id> impossible;
    bool foundCycle = false;
    for (const Diagnostic& diagnostic : found.list()) {
        if (diagnostic.cause.contains("never win") || diagnostic.cause.contains("unreachable"))
            impossible.insert(diagnostic.place.part);
        foundCycle |= diagnostic.cause.contains("cycle");
    }

    rt::Machine instance(library, "m");
    const bool keepsPhase = std::ranges::any_of(machine.rules, &Rule::keepPhase);
    for (int tick = 0; tick < 40; ++tick) {
        instance.set(rt::ParameterId{static_cast<std::uint32_t>(anyInt(0, 3))},
                     anyOf<double>({0, 0, 1, -1, 0.2}));
        const bool triggered = instance.get("go") != 0;
        instance.update(anyStep(), {}, [&](const rt::RuleVerdict& it) {
            const bool won = it.verdict <= rt::Verdict::Cycle;
            RC_ASSERT_FALSE(won && impossible.contains(machine.rules[it.rule].id));
            RC_ASSERT_FALSE(impossible.contains(machine.states[it.machine.state().index].id));
            RC_ASSERT(it.verdict != rt::Verdict::Cycle || foundCycle || triggered || keepsPhase);
        });
    }
}

} // namespace
} // namespace cel::test
