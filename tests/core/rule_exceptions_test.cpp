#include "support/gtest.h"

#include "authoring/rule_placement.h"
#include "celw/project_file.h"
#include "compile/compile.h"
#include "model/edits.h"

namespace cel::test {
namespace {

/// Each rule is `from [except names] > to: when`. `idle` and `run` are the group `move`.
/// Only the states and parameters that the rules name are there.
LoadedProject fighter(const QStringList& rules, const QString& finals = "dead")
{
    LoadedProject loaded = projectWith(R"("clips": [
        {"name": "idle", "keys": ["f_0", "f_1"]}, {"name": "run", "keys": ["f_1", "f_2"]},
        {"name": "jump", "wrap": "once", "keys": ["f_2", "f_3"]}, {"name": "swing", "wrap": "once", "keys": ["f_3", "f_4"]},
        {"name": "hurt", "wrap": "once", "keys": ["f_4", "f_5"]}, {"name": "dead", "wrap": "once", "keys": ["f_6", "f_7"]}])");
    Machine machine{.name = "m"};
    for (const QString& rule : rules) {
        const QString origin = rule.section(" > ", 0, 0);
        const QString rest = rule.section(" > ", 1);
        machine.rules.append({.from = origin.section(" except ", 0, 0).split(u' '),
                              .to = rest.section(": ", 0, 0),
                              .when = rest.section(": ", 1),
                              .except = origin.section(" except ", 1).split(u' ', Qt::SkipEmptyParts)});
    }
    const QString all = rules.join(u' ');
    for (const QString& name : namesOf(loaded.project.clips)) {
        if (name == "idle" || all.contains(name))
            machine.states.append({.name = name,
                                   .clip = name,
                                   .group = name == "idle" || name == "run" ? "move" : "",
                                   .isFinal = name == finals});
    }
    using enum ParameterType;
    for (const Parameter& parameter : QList<Parameter>{{.name = "vx"},
                                                       {.name = "hp", .type = Int, .initial = 3},
                                                       {.name = "onGround", .type = Bool, .initial = 1},
                                                       {.name = "attack", .type = Trigger},
                                                       {.name = "hit", .type = Trigger},
                                                       {.name = "die", .type = Trigger},
                                                       {.name = "spawn", .type = Trigger}}) {
        if (all.contains(parameter.name))
            machine.parameters.append(parameter);
    }
    loaded.project.machines = {machine};
    return loaded;
}

QString faultsOf(const QStringList& rules, const QString& finals = "dead")
{
    const LoadedProject loaded = fighter(rules, finals);
    return checkProject(loaded.project, loaded.art, {}).text().remove(R"(machine "m", )");
}

QString exceptionsOf(const Machine& machine)
{
    QStringList lists;
    for (const Rule& rule : machine.rules)
        lists.append(rule.except.join(u' '));
    return lists.join(u'|');
}

QString targetsOf(const Machine& machine)
{
    QStringList targets;
    for (const Rule& rule : machine.rules)
        targets.append(rule.to);
    return targets.join(u' ');
}

Id stateNamed(const Machine& machine, const QString& name)
{
    return findNamed(machine.states, name)->id;
}

TEST(Except, TakesStatesAndGroupsOutOfARule)
{
    const rt::Library library = libraryOf(fighter({"* except move dead > hurt: hit", "run > swing: attack"}));
    for (const std::string_view state : {"idle", "run", "swing", "dead"}) {
        rt::Machine machine(library, "m");
        machine.start();
        machine.jumpTo(state);
        machine.fire("hit");
        machine.update(0.01);
        EXPECT_EQ(machine.stateName(), state == "swing" ? "hurt" : state);
    }
}

TEST(Except, WhatIsWrongInItIsNamed)
{
    EXPECT_EQ(faultsOf({"* except runn > run: vx > 1"}),
              R"(rule 1, "except": unknown state "runn"; did you mean "run"?)");
    EXPECT_TRUE(mentions(faultsOf({"* except * > idle"}), {R"(rule 1, "except": "*" would leave no state)"}));
    EXPECT_TRUE(mentions(faultsOf({"move except idle > idle"}), {"can never win", "leaves it no state"}));
}

TEST(Except, AProjectThatUsesItSaysSoAndNoOtherDoes)
{
    Project project = fighter({"* except dead > hurt: hit"}).project;
    const QByteArray saved = serializeProject(project, "/p.celw");
    EXPECT_TRUE(saved.contains(R"("requires": ["except"])"));
    Diagnostics diagnostics;
    EXPECT_EQ(serializeProject(parseProject(saved, "/p.celw", diagnostics).value(), "/p.celw"), saved);
    EXPECT_EQ(diagnostics.text(), "");
    project.machines[0].rules[0].except.clear();
    EXPECT_FALSE(serializeProject(project, "/p.celw").contains("requires"));
}

TEST(Except, FollowsRenamesGroupingAndDeletion)
{
    Machine machine =
        fighter({"* except move dead > hurt: hit", "move except run > swing"}).project.machines[0];
    renameState(machine, stateNamed(machine, "dead"), "gone");
    renameGroup(machine, "move", "free");
    EXPECT_EQ(exceptionsOf(machine), "free gone|run");

    Machine ungrouped = machine;
    removeGroup(ungrouped, "free");
    EXPECT_EQ(exceptionsOf(ungrouped), "gone idle run|");
    EXPECT_EQ(ungrouped.rules[1].from, QStringList{"idle"});

    setGroup(machine, stateNamed(machine, "gone"), "free");
    EXPECT_EQ(exceptionsOf(machine), "free gone|run gone");
    removeState(machine, stateNamed(machine, "gone"));
    removeState(machine, stateNamed(machine, "run"));
    EXPECT_EQ(exceptionsOf(machine), "free|");
    setGroup(machine, stateNamed(machine, "idle"), "other");
    EXPECT_EQ(exceptionsOf(machine), "idle|");
}

TEST(Except, FinalSparesAStateFromEveryRuleThatDoesNotNameIt)
{
    Machine machine = fighter({"* > dead: die", "* > hurt: hit", "dead > idle: spawn", "* > idle: atEnd"}, {})
                          .project.machines[0];
    const Machine before = machine;
    EXPECT_EQ(setFinal(machine, stateNamed(machine, "dead"), true), (QList<qsizetype>{1, 3}));
    EXPECT_EQ(exceptionsOf(machine), "|dead||dead");
    Machine unticked = machine;
    setFinal(unticked, stateNamed(machine, "dead"), false);
    EXPECT_TRUE(unticked == before);

    editRule(machine, machine.rules[0].id, false, [](Rule& rule) { rule.to = "hurt"; });
    insertRule(machine, {.to = "idle"});
    EXPECT_EQ(exceptionsOf(machine), "dead|dead||dead|dead");
}

TEST(RulePlacement, AnInterruptionGoesAboveWhatWouldHoldItBack)
{
    for (const QString from : {"*", "move"}) {
        for (const char* when : {"", "die", "hp <= 0"}) {
            Machine machine = fighter({from + " > jump: !onGround", from + " > run: vx > 0", from + " > idle",
                                       "dead > idle: hp > 0 && die"},
                                      {})
                                  .project.machines[0];
            insertRule(machine, {.to = "dead", .when = when});
            EXPECT_EQ(targetsOf(machine), "dead jump run idle idle");
        }
    }
}

TEST(RulePlacement, ANewRuleFollowsWhatIsWrittenInItUntilItIsMoved)
{
    Machine machine = fighter({"* > dead: die", "move > run: vx > 0", "move > idle", "swing > idle: attack"})
                          .project.machines[0];
    const Rule rule{.from = {"move"}, .to = "swing"};
    const auto write = [](Rule& it) { it.when = "attack"; };
    insertRule(machine, rule);
    EXPECT_EQ(targetsOf(machine), "dead run swing idle idle");
    Machine old = machine;
    Machine moved = machine;
    editRule(machine, rule.id, true, write);
    EXPECT_EQ(targetsOf(machine), "dead swing run idle idle");
    editRule(old, rule.id, false, write);
    EXPECT_EQ(targetsOf(old), "dead run swing idle idle");
    moved.rules.move(2, 0);
    editRule(moved, rule.id, true, write);
    EXPECT_EQ(targetsOf(moved), "swing dead run idle idle");
}

TEST(Checks, AFinalStateThatIsRevivedIsReported)
{
    const QString back = "hurt > idle: atEnd";
    EXPECT_EQ(
        faultsOf({"* > dead: die", "* > hurt: hit", back}),
        R"(state "dead": it is final, but rule 2 can revive it as "hurt"; add it to that rule's "except")");
    EXPECT_TRUE(mentions(faultsOf({"* > hurt: hit", "* > dead: hp <= 0", back}), {"rule 1 can revive"}));
    EXPECT_TRUE(mentions(faultsOf({"* > dead: die", "hurt dead > idle: atEnd", "idle > hurt: hit"}),
                         {R"(state "dead": it is final, but rule 2)"}));

    EXPECT_EQ(faultsOf({"* > dead: die", "* except dead > hurt: hit", back}), "");
    EXPECT_EQ(faultsOf({"* > dead: hp <= 0", "* > hurt: hit", back}), "");
    EXPECT_EQ(faultsOf({"* > dead: hit && hp <= 0", "* > hurt: hit", back}), "");
    EXPECT_EQ(faultsOf({"* > dead: die", "dead > idle: spawn"}), "");
}

TEST(Checks, ATriggerThatIsLostIsReported)
{
    const QStringList moving{"move jump > jump: !onGround", "move jump > run: vx > 0"};
    EXPECT_EQ(
        faultsOf(moving + QStringList{"* > dead: die", "move jump > idle"}),
        R"(rule 3: its trigger is lost in "jump", "run", where an earlier rule holds; move it above rule 1, )"
        R"(or leave those states out with "except")");
    EXPECT_TRUE(mentions(faultsOf(moving + QStringList{"* > dead: hp <= 0", "move jump > idle"}),
                         {"rule 3: it is kept waiting"}));
    EXPECT_TRUE(mentions(faultsOf({"* > swing: attack", "* > run: vx > 0", "* > idle"}),
                         {R"(rule 1: its trigger is lost, as rules 2, 3 leave "swing" before it is seen)"}));

    EXPECT_EQ(faultsOf(QStringList{"* > dead: die"} + moving + QStringList{"move jump > idle"}), "");
    EXPECT_EQ(faultsOf(moving + QStringList{"* except jump run > dead: die", "move jump > idle"}), "");
    EXPECT_EQ(faultsOf(moving + QStringList{"* > dead: die && onGround && vx == 0", "move jump > idle"}), "");
    EXPECT_EQ(
        faultsOf({"* > dead: hp <= 0", "* > hurt: hit", "hurt > idle: atEnd", "dead > idle: hp > 0"}, {}),
        "");
    EXPECT_EQ(faultsOf({"* > hurt: hit", "* > swing: attack", "hurt swing > idle: atEnd"}), "");
    EXPECT_EQ(faultsOf({"swing > swing: !atEnd", "* > hurt: hit", "idle > swing: attack",
                        "hurt swing > idle: atEnd"}),
              "");
}

TEST(Checks, AOnceStateThatOnlyAnInterruptionEndsIsReported)
{
    const QString swinging = "idle > swing: attack";
    for (const QStringList& others : {QStringList{"* > hurt: hit", "hurt > idle: atEnd"},
                                      QStringList{"* > dead: hp <= 0"}, QStringList{"* > idle: spawn"}})
        EXPECT_TRUE(mentions(faultsOf(others + QStringList{swinging}),
                             {R"(state "swing": it plays once, and then freezes)"}));

    for (const char* wayOut :
         {"* > idle: atEnd", "* > idle: time > 1", "swing > idle: spawn", "* > run: atEnd && vx == 0"})
        EXPECT_EQ(faultsOf({swinging, wayOut}), "") << wayOut;
    EXPECT_EQ(faultsOf({"* > jump: !onGround", "* > run: vx > 0", "* > idle"}), "");
}

} // namespace
} // namespace cel::test
