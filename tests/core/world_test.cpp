#include "support/gtest.h"

#include "compile/compile.h"
#include "simulate/controller.h"
#include "simulate/trace.h"
#include "simulate/world.h"

namespace cel::test {
namespace {

class HeroWorld : public testing::Test {
protected:
    qsizetype addHero() { return world.add(rt::Machine(library, rt::MachineId{0})); }
    [[nodiscard]] QStringList noticesOf(qsizetype index) const
    {
        QStringList texts;
        for (const rt::Notice& notice : world.outcome(index).notices)
            texts.append(noticeText(notice));
        return texts;
    }

    LoadedProject hero = open(samplePath());
    Machine machine = hero.project.machines.constFirst();
    Diagnostics diagnostics;
    rt::Library library = compileMachinePreview(hero.project, hero.art, machine, diagnostics);
    rt::Flicks tick = rt::toFlicks(1.0 / 60);
    World world;
};

TEST_F(HeroWorld, EachInstanceHasItsOwnInputsAndNotices)
{
    const qsizetype runner = addHero();
    const qsizetype idler = addHero();
    const qsizetype prop = world.add(library, rt::ClipId{0});
    world.start();
    EXPECT_TRUE(noticesOf(idler).contains("enter:idle"));

    world.apply(runner, {.values = {{world.machine(runner).findParameter("vx"), 100}}});
    world.apply(prop, {.speed = 2, .flip = true});
    world.update(tick);
    EXPECT_TRUE(noticesOf(runner).contains("enter:run"));
    EXPECT_EQ(noticesOf(idler), QStringList());
    EXPECT_EQ(world.machine(idler).stateName(), "idle");
    EXPECT_FALSE(world.machine(idler).flip());
    EXPECT_TRUE(std::get<rt::Player>(world.instance(prop)).flip());
    EXPECT_EQ(std::get<rt::Player>(world.instance(prop)).speed(), 2);
}

TEST_F(HeroWorld, AJumpOutlastsOtherInputsButNotItsTick)
{
    const qsizetype only = addHero();
    world.apply(only, {.jumpTo = world.machine(only).findState("run")});
    world.apply(only, {.flip = true});
    world.start();
    EXPECT_EQ(world.machine(only).stateName(), "run");
    world.update(tick);
    EXPECT_EQ(world.machine(only).stateName(), "idle");
    EXPECT_FALSE(noticesOf(only).contains("enter:run"));
}

TEST_F(HeroWorld, TheObserverHearsOnlyItsOwnInstance)
{
    addHero();
    const qsizetype second = addHero();
    world.start();
    world.apply(second, {.values = {{world.machine(second).findParameter("vx"), 100}}});
    QList<rt::Verdict> verdicts;
    const auto keep = [&](const rt::RuleVerdict& told) { verdicts.append(told.verdict); };
    world.observe(0, keep);
    world.update(tick);
    EXPECT_EQ(world.machine(second).stateName(), "run");
    EXPECT_FALSE(verdicts.isEmpty());
    EXPECT_FALSE(verdicts.contains(rt::Verdict::Taken));
}

TEST_F(HeroWorld, AValueSetByHandHoldsUntilAKeyIsPressed)
{
    History history;
    history.setMachine(machine, library);
    Controller controller;
    controller.setMachine(machine, 32);
    const auto play = [&](int ticks) {
        for (int played = 0; played < ticks; ++played) {
            history.advance({controller.nextInput(history, 60)});
            controller.continueFrom(history);
        }
    };
    play(1);
    controller.setValue(findNamed(machine.parameters, QStringLiteral("vx"))->id, 30);
    play(5);
    EXPECT_EQ(history.now().instance.get("vx"), 30);

    controller.pressKey(Qt::Key_Left);
    play(5);
    EXPECT_LT(history.now().instance.get("vx"), 0);
    EXPECT_LT(history.now().input.body.position.x(), 0);
    EXPECT_TRUE(history.now().instance.flip());
}

} // namespace
} // namespace cel::test
