#include "live_art_fixture.h"
#include "runtime/generators.h"
#include "support/waiting.h"

#include "compile/checks/machine_checks.h"

namespace cel::test {
namespace {

/// A machine of idle and the states given. `rules` are lines of `from > to : when`.
QString windowProblems(const QString& states, const QStringList& rules, const QList<Variant>& variants = {})
{
    LoadedProject loaded = projectWith(R"(
        "clips": [{"name": "idle", "keys": ["f_0", "f_1"]}, {"name": "plain", "keys": ["f_0", "f_1"]},
            {"name": "cut", "keys": ["f_0", {"frame": "f_1", "windows": ["cancel"]}, "f_2"]},
            {"name": "swing", "wrap": "once", "keys": ["f_0", {"frame": "f_1", "windows": ["cancel"]}, "f_2"]},
            {"name": "roll", "windows": ["safe"], "keys": ["f_0", "f_1"]},
            {"name": "duck", "wrap": "once", "keys": [{"frame": "f_0", "windows": ["safe"]}, "f_1"]}])");
    Machine machine{.name = "m", .variants = variants};
    for (const QString& state : ("idle " + states).split(u' ', Qt::SkipEmptyParts)) {
        const QStringList clips = state.split(u'+');
        State& added = machine.states.emplace_back(State{.name = clips[0], .clip = clips[0]});
        if (clips.size() > 1) {
            added.directions = {"vx", {}, {{clips[0]}, {clips[1]}}};
            machine.parameters.append({.name = "vx"});
        }
    }
    for (const QString& line : rules) {
        const QStringList ends = line.section(" : ", 0, 0).split(" > ");
        machine.rules.append({.from = ends[0].split(u','), .to = ends[1], .when = line.section(" : ", 1)});
    }
    for (const char* trigger : {"go", "hit"}) {
        if (rules.join(u' ').contains(trigger))
            machine.parameters.append({.name = trigger, .type = ParameterType::Trigger});
    }
    loaded.project.machines = {machine};
    return checkProject(loaded.project, loaded.art, {}).text().remove(R"(machine "m", )");
}

TEST(WindowChecks, AStateThatARuleNamesMustOpenTheWindowThatItWaitsFor)
{
    EXPECT_EQ(windowProblems("cut", {"idle > cut : go", "cut > idle : during(cancel)"}), "");
    EXPECT_EQ(windowProblems("plain", {"idle > plain : go", "plain > idle : during(cancel)"}),
              R"(rule 2: the window "cancel" never opens in state "plain" (clip "plain"))");
    EXPECT_EQ(windowProblems("cut plain",
                             {"idle > cut : go", "idle > plain : hit", "cut,plain > idle : during(cancel)"}),
              R"(rule 3: the window "cancel" never opens in state "plain" (clip "plain"))");
    EXPECT_EQ(windowProblems("cut roll", {"idle > cut : go", "idle > roll : hit",
                                          "cut,roll > idle : atEnd && during(safe) || during(cancel)"}),
              "");
}

TEST(WindowChecks, EveryDirectionAndVariantMustOpenIt)
{
    for (const char* rule : {"cut > idle : during(cancel)", "* > idle : during(cancel)"}) {
        EXPECT_EQ(windowProblems("cut+plain", {"idle > cut : go", rule}),
                  R"(rule 2: the window "cancel" never opens in state "cut" (clip "plain"))");
        EXPECT_EQ(windowProblems("cut", {"idle > cut : go", rule},
                                 {{.name = "ogre", .clips = {{"cut", {"plain"}}}}}),
                  R"(rule 2: the window "cancel" never opens in state "cut" (variant "ogre", clip "plain"))");
    }
}

TEST(WindowChecks, AWideRuleOrAGuardNeedsItInOnlyOneState)
{
    for (const char* rule : {"* > idle : hit && during(safe)", "* > idle : hit && !during(safe)",
                             "idle,roll,plain > idle : hit && !(during(safe) || atEnd)"}) {
        EXPECT_EQ(windowProblems("roll plain", {"idle > roll : go", "roll > plain : go", rule}), "") << rule;
    }
    const QStringList guarded{"idle > plain : go", "* > idle : hit && !during(safe)"};
    EXPECT_EQ(windowProblems("plain", guarded),
              R"(rule 2: the window "safe" never opens in the states that it covers)");
    EXPECT_EQ(windowProblems("plain", guarded, {{.name = "ogre", .clips = {{"plain", {"roll"}}}}}), "");
}

TEST(WindowChecks, AMisspeltWindowIsOneErrorAndCausesNoWarning)
{
    EXPECT_EQ(
        windowProblems("plain", {"idle > plain : during(cancl)"}),
        R"*(rule 1, column 8 of "during(cancl)": no clip has a window "cancl"; did you mean "cancel"?)*");
}

TEST(WindowChecks, ARuleNeverWinsIfItsWindowIsNeverOpenWhenTheRestIsTrue)
{
    for (const char* when : {"during(cancel) && key >= 2", "during(cancel) && atEnd"})
        EXPECT_TRUE(mentions(windowProblems("cut", {"idle > cut : go", QString("cut > idle : ") + when}),
                             {"rule 2", "never win"}))
            << when;
    EXPECT_TRUE(mentions(windowProblems("roll", {"idle > roll : go", "roll > idle : !during(safe)"}),
                         {"rule 2", "never win"}));
    EXPECT_TRUE(mentions(
        windowProblems("cut", {"idle > cut : go", "cut > idle : key >= 1", "cut > idle : during(cancel)"}),
        {"rule 3", "so is rule 2"}));
}

TEST(WindowChecks, AWindowThatShutsBeforeTheEndIsAWayOutOnlyIfItIsAlwaysTaken)
{
    EXPECT_TRUE(
        mentions(windowProblems("swing", {"idle > swing : go", "swing > idle : hit && during(cancel)"}),
                 {R"(state "swing")", "no way out"}));
    EXPECT_EQ(windowProblems("swing", {"idle > swing : go", "swing > idle : during(cancel)"}), "");
    EXPECT_EQ(windowProblems("duck", {"idle > duck : go", "duck > idle : !during(safe)"}), "");
}

TEST(WindowChecks, ACycleGoesByTheWindowsOfEachFirstKey)
{
    EXPECT_TRUE(mentions(windowProblems("roll", {"idle > roll : ", "roll > idle : during(safe)"}),
                         {"rules 1, 2 can cycle"}));
    EXPECT_EQ(windowProblems("cut", {"idle > cut : ", "cut > idle : during(cancel)"}), "");
    EXPECT_EQ(windowProblems("duck", {"idle > duck : ", "duck > idle : !during(safe)"}), "");
    // The one rule is false in idle and true in roll.
    EXPECT_TRUE(mentions(windowProblems("roll", {"* > idle : during(safe)", "idle > roll : "}),
                         {"rules 2, 1 can cycle"}));
}

TEST(WindowChecks, ATriggerIsLostOnlyIfTheFirstKeyOfItsStateDoesNotKeepIt)
{
    EXPECT_EQ(windowProblems("duck", {"idle > duck : go", "* > idle : !during(safe)"}), "");
    EXPECT_TRUE(mentions(windowProblems("duck", {"idle > duck : go", "* > idle : during(safe)"}),
                         {"rule 1: its trigger is lost"}));
}

RC_GTEST_PROP(WindowChecks, NothingThatTheRuntimeDoesWithWindowsIsCalledImpossible, ())
{
    Project project;
    project.clips = {anyFightingClip("p"), anyFightingClip("q")};
    project.clips[1].keys[anyInt(0, static_cast<int>(project.clips[1].keys.size()) - 1)].windows = {"w"};
    Machine machine = anyMachine(namesOf(project.clips));
    for (Rule& rule : machine.rules) {
        if (anyInt(0, 2) != 0)
            rule.when =
                anyOf<QString>({"during(w)", "!during(w)", "go && during(w)", "on && !during(w)",
                                "atEnd && during(w)", "atEnd && !during(w)", "key >= 2 && during(w)"});
    }
    Diagnostics found;
    const rt::Library library = compileMachinePreview(project, {}, machine, found);
    project.machines = {machine};
    checkMachines(project, {}, found);
    QSet<Id> impossible;
    for (const Diagnostic& diagnostic : found.list()) {
        if (diagnostic.cause.contains("never win") || diagnostic.cause.contains("unreachable"))
            impossible.insert(diagnostic.place.part);
    }
    const bool mayCycle =
        found.text().contains("cycle") || std::ranges::any_of(machine.rules, &Rule::keepPhase);

    rt::Machine instance(library, "m");
    for (int tick = 0; tick < 40; ++tick) {
        instance.set(rt::ParameterId{static_cast<std::uint32_t>(anyInt(0, 3))},
                     anyOf<double>({0, 0, 1, -1, 0.2}));
        const bool triggered = instance.get("go") != 0;
        instance.update(anyStep(), {}, [&](const rt::RuleVerdict& it) {
            RC_ASSERT_FALSE(it.verdict <= rt::Verdict::Cycle &&
                            impossible.contains(machine.rules[it.rule].id));
            RC_ASSERT_FALSE(impossible.contains(machine.states[it.machine.state().index].id));
            RC_ASSERT(it.verdict != rt::Verdict::Cycle || mayCycle || triggered);
        });
    }
}

/// Of a clip with a key for each name.
QString boxProblems(const QString& names)
{
    LoadedProject loaded = projectWith(R"("clips": [])");
    Clip& clip = loaded.project.clips.emplace_back(Clip{.name = "c"});
    for (const QString& name : names.split(u' '))
        clip.keys.append({.frame = "f_0", .boxes = {{name, {0, 0, 4, 4}}}});
    return checkProject(loaded.project, loaded.art, {}).text();
}

TEST(BoxChecks, ANameThatIsNearlyHitOrHurtIsReported)
{
    for (const char* name : {"Hurt", "hrut", "hurtbox", "Hurt_Box", "hurt-boxes"})
        EXPECT_EQ(
            boxProblems(name),
            fill(
                R"(clip "c", key 0, box "%1": hits are found only between boxes named exactly "hit" and "hurt"; did you mean "hurt"?)",
                QString(name)));
    EXPECT_TRUE(mentions(boxProblems("hitbox hurtbox"), {R"(mean "hit"?)", R"(mean "hurt"?)"}));
    EXPECT_TRUE(mentions(boxProblems("hurts hurts hurt"), {R"(key 0, box "hurts")"}));
    EXPECT_EQ(boxProblems("hurts"), "");
}

TEST(BoxChecks, OfTwoNamesThatAreNearlyTheSameTheRarerIsReported)
{
    for (const char* name : {"Body", "bdoy", "boddy", "bod", "bodi", "body_box"})
        EXPECT_EQ(boxProblems(QString(name) + " body body"),
                  fill(R"(clip "c", key 0, box "%1": its name is nearly another box's; did you mean "body"?)",
                       QString(name)));
}

TEST(BoxChecks, NamesThatAreMeantToDifferAreLeftAlone)
{
    EXPECT_EQ(
        boxProblems("hit hurt hit1 hit2 hurt_2 hat heart hand_l hand_r footL footR foot boot push pull box"),
        "");
}

TEST(EventChecks, WhatFiresAnEventMustHaveItsPoint)
{
    const LoadedProject loaded = projectWith(R"(
        "clips": [{"name": "a", "keys": [{"frame": "f_0", "events": ["puff"], "points": {"foot": [1, 1]}},
                                         {"frame": "f_1", "events": ["puff", "other"]}]},
                  {"name": "b", "points": {"foot": [1, 1]}, "keys": [{"frame": "f_0", "events": ["puff"]}]},
                  {"name": "dust", "keys": ["f_2"]}],
        "events": [{"name": "puff", "effect": "dust", "at": "foot"}, {"name": "other", "effect": "dust"}],
        "machines": [{"name": "m", "states": [{"name": "a"}, {"name": "dust"}],
                      "rules": [{"from": "a", "to": "dust", "when": "atEnd", "events": ["puff"]},
                                {"from": "dust", "to": "a", "when": "atEnd", "events": ["puff"]}]}])");
    const Diagnostics found = checkProject(loaded.project, loaded.art, {});
    EXPECT_EQ(
        found.text(),
        R"(clip "a", key 1, event "puff": the key has no point "foot", so the effect appears at the anchor)"
        "\n"
        R"(machine "m", rule 2, event "puff": there is no point "foot" in clip "dust", so the effect appears at the anchor)");
    EXPECT_EQ(found.count(Severity::Warning), 2);
    EXPECT_EQ(found.list().value(0).place.part, loaded.project.clips[0].keys[1].id);
}

/// A saved machine whose rule 2 reads `key` in the clip attack, which follows a strip.
class MovedKeys : public testing::Test, protected LiveArt {
protected:
    void start(const QString& when)
    {
        sandbox.write("hero/idle.png", posedSheet({10, 11}));
        sandbox.write("hero/attack.png", posedSheet({1, 2, 3, 4, 5}));
        import("hero");
        document.edit("add", [&](Project& project, Selection& selection) {
            project.machines = {
                {.name = "m",
                 .states = {{.name = "idle", .clip = "idle"}, {.name = "attack", .clip = "attack"}},
                 .rules = {{.from = {"idle"}, .to = "attack", .when = "key >= 1"},
                           {.from = {"attack"}, .to = "idle", .when = when}}}};
            selection.machine = project.machines[0].id;
        });
        save();
    }

    /// What the command line warns of.
    QString afterDrawing(const QList<int>& poses)
    {
        sandbox.write("hero/attack.png", posedSheet(poses));
        Progress progress;
        Diagnostics found;
        const LoadedProject loaded = readUpToDate(path, progress, found).value();
        found.append(checkProject(loaded.project, loaded.art, path));
        QStringList lines = found.text(Severity::Warning).split(u'\n');
        return lines.filter("compares key").join(u'\n');
    }

    bool editorComesToSay(bool warns)
    {
        return runEventsUntil([&] { return document.problems().text().contains("changed art") == warns; });
    }
};

TEST_F(MovedKeys, AFrameThatIsAddedBeforeTheKeyIsReported)
{
    start("key >= 3");
    EXPECT_EQ(afterDrawing({1, 2, 3, 4, 5, 30}), "");
    EXPECT_EQ(
        afterDrawing({1, 30, 2, 3, 4, 5}),
        path +
            R"(: machine "m", rule 2: it compares key with 3, but changed art has moved that key of clip "attack" to 4; mend the number, or use a window)");
}

TEST_F(MovedKeys, TheNumberMayComeFirst)
{
    start("time > 1 && 2 < key && key > -1");
    const QString warnings = afterDrawing({30, 1, 2, 3, 4, 5});
    EXPECT_TRUE(mentions(warnings, {"compares key with 2", "to 3;"}));
    EXPECT_EQ(warnings.count("compares key"), 1);
}

TEST_F(MovedKeys, TheEditorWarnsUntilTheConditionIsEdited)
{
    start("key >= 3");
    sandbox.write("hero/attack.png", posedSheet({1, 30, 2, 3, 4, 5}));
    reopen();
    EXPECT_TRUE(editorComesToSay(true));
    document.edit("mend",
                  [](Project& project, Selection&) { project.machines[0].rules[1].when = "key >= 4"; });
    EXPECT_TRUE(editorComesToSay(false));
    document.undoStack().undo();
    EXPECT_TRUE(editorComesToSay(true));
}

TEST_F(MovedKeys, TheWarningOutlastsSavingAndEndsWhenTheKeyIsBack)
{
    start("key >= 3");
    sandbox.write("hero/attack.png", posedSheet({1, 30, 2, 3, 4, 5}));
    reopen();
    save();
    EXPECT_TRUE(mentions(afterDrawing({1, 30, 2, 3, 4, 5}), {"with 3", "to 4;"}));
    EXPECT_TRUE(mentions(afterDrawing({31, 1, 30, 2, 3, 4, 5}), {"with 3", "to 5;"}));
    EXPECT_EQ(afterDrawing({1, 2, 3, 4, 30, 5}), "");
}

} // namespace
} // namespace cel::test
