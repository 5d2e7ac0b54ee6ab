#include "support/gtest.h"

#include "base/text.h"

#include <cmath>

namespace cel::test {
namespace {

using namespace std::chrono_literals;

class MachineTest : public testing::Test {
protected:
    const rt::Library& library = conformanceLibrary();
    rt::Machine fighter{library, "fighter"};
    Notices notices;
};

TEST_F(MachineTest, TheFirstUpdateStartsIt)
{
    fighter.set("moving", true);
    fighter.update(100ms, notices);
    EXPECT_EQ(notices.take(), "enter:run");
    EXPECT_EQ(fighter.position(), 150ms);
    EXPECT_EQ(fighter.time(), 100ms);
}

TEST_F(MachineTest, ParametersTakeTheirOwnType)
{
    EXPECT_EQ(fighter.get("hp"), 3);
    EXPECT_TRUE(fighter.set("hp", 16'777'217));
    EXPECT_EQ(fighter.get("hp"), 16'777'217);
    fighter.set("hp", 1e99);
    EXPECT_EQ(fighter.get("hp"), 2'147'483'647);
    fighter.set("moving", 0.5);
    EXPECT_EQ(fighter.get("moving"), 1);
    EXPECT_FALSE(fighter.fire("moving"));
    EXPECT_FALSE(fighter.set("nothing", 1));
}

TEST_F(MachineTest, JumpToEntersAStateAndWithNoSinkTellsTheNextUpdate)
{
    fighter.start(notices);
    EXPECT_TRUE(fighter.jumpTo("attack", notices));
    EXPECT_EQ(notices.take(), "enter:idle enter:attack event:e0");
    fighter.jumpTo("hurt");
    fighter.update(10ms, notices);
    fighter.update(10ms, notices);
    EXPECT_EQ(notices.take(), "enter:hurt event:e0");
    EXPECT_FALSE(fighter.jumpTo("nowhere"));
}

TEST_F(MachineTest, SavedBytesReplayTheSameFuture)
{
    fighter.fire("attack");
    fighter.update(130ms);
    fighter.fire("attack");
    const std::vector saved(fighter.bytes().begin(), fighter.bytes().end());
    const rt::Machine copy = fighter;
    fighter.update(900ms, notices);
    const QString future = notices.take();
    EXPECT_EQ(copy.time(), 130ms);

    ASSERT_TRUE(fighter.restore(saved));
    fighter.update(900ms, notices);
    EXPECT_EQ(notices.take(), future);
    EXPECT_TRUE(mentions(future, {"finish enter:attack"}));
}

TEST_F(MachineTest, RestoreRefusesImpossibleBytes)
{
    const std::vector junk(fighter.bytes().size(), std::byte{0x7F});
    EXPECT_FALSE(fighter.restore(junk));
    EXPECT_FALSE(fighter.restore(rt::Machine(library, "platformer").bytes()));
    EXPECT_EQ(fighter.stateName(), "idle");
}

TEST_F(MachineTest, InstancesLiveInTheCallersBytesAtAnyAlignment)
{
    const rt::MachineId id = library.findMachine("platformer");
    const std::size_t size = library.machines()[id.index].instanceSize;
    EXPECT_LE(size, 64U);
    std::vector<std::byte> pool(2 * size + 1);
    rt::MachineView first(library, id, std::span(pool).subspan(1));
    rt::MachineView second = first.at(&pool[1 + size]);
    first.reset();
    second.reset();
    second.set("vx", 2);
    first.update(1ms);
    second.update(1ms);
    EXPECT_EQ(first.stateName(), "idle");
    EXPECT_EQ(second.stateName(), "run");
    EXPECT_FALSE(rt::MachineView(library, id, std::span(pool).first(size - 1)));
}

TEST_F(MachineTest, TheObserverSeesEveryRuleInEveryRound)
{
    rt::Machine platformer(library, "platformer");
    platformer.start();
    platformer.set("onGround", false);
    platformer.set("vy", -1);
    using enum rt::Verdict;
    std::vector<rt::Verdict> verdicts;
    QStringList states;
    platformer.update(1ms, {}, [&](const rt::RuleVerdict& it) {
        EXPECT_EQ(it.rule, verdicts.size() % 4);
        verdicts.push_back(it.verdict);
        states.append(toQString(it.machine.stateName()));
    });
    EXPECT_EQ(verdicts,
              (std::vector{Taken, Outranked, False, Outranked, Holds, Outranked, False, Outranked}));
    EXPECT_EQ(states.first() + states.last(), "idlejump");

    verdicts.clear();
    rt::Machine(library, "relay").start({}, [&](const rt::RuleVerdict& it) {
        verdicts.push_back(it.verdict);
    });
    EXPECT_EQ(verdicts, (std::vector{False, NotForState}));
}

TEST_F(MachineTest, TheObserverIsToldTheMomentTheRoundAndWhatEachRuleReads)
{
    fighter.set("moving", true);
    fighter.jumpTo("attack");
    const rt::MachineInfo& info = library.machines()[fighter.id().index];
    QStringList taken;
    fighter.update(450ms, {}, [&](const rt::RuleVerdict& it) {
        if (it.verdict != rt::Verdict::Taken)
            return;
        EXPECT_EQ(it.moment, rt::Moment::LapEnd);
        const rt::RuleInfo& rule = info.rules[it.rule];
        QString values = rule.readsAtEnd ? fill("atEnd=%1", it.machine.atEnd()) : "";
        for (const rt::ParameterId id : rule.parameters)
            values += fill("%1=%2", toQString(info.parameters[id.index].name), it.machine.get(id));
        taken.append(fill("%1 %2 %3", it.round, toQString(it.machine.stateName()), values));
    });
    EXPECT_EQ(taken.join(", "), "0 attack atEnd=1, 1 idle moving=1");
}

TEST_F(MachineTest, ItCanBeFacedAndGivenAVariantBeforeItStarts)
{
    rt::Machine rover(library, "rover");
    rover.face(0, 1);
    EXPECT_FALSE(rover.setVariant("nobody") || rover.setVariant(rt::VariantId{1}));
    EXPECT_TRUE(rover.setVariant("ghost"));
    rover.start();
    EXPECT_EQ(rover.direction(), 1U);
    EXPECT_EQ(rover.clipName(), "two-pingpong");
    EXPECT_TRUE(rover.setVariant(""));
    EXPECT_EQ(rover.clipName(), "jump");
}

TEST_F(MachineTest, ParametersThatAreNotNumbersStopTheClipAndTurnNothing)
{
    rt::Machine pacer(library, "pacer");
    pacer.set("vx", std::nan(""));
    pacer.update(1s);
    EXPECT_EQ(pacer.speed(), 0);
    pacer.set("vx", -HUGE_VAL);
    pacer.update(1ms);
    EXPECT_EQ(pacer.speed(), rt::maxSpeed);

    rt::Machine rover(library, "rover");
    rover.face(-1, 0);
    rover.face(std::nan(""), 0);
    EXPECT_EQ(rover.direction(), 2U);
}

TEST_F(MachineTest, ThePhaseOfTheLongestLapsIsExact)
{
    const rt::Library slow = libraryOf(projectWith(R"(
        "clips": [{"name": "day", "ms": 864e5, "keys": ["f_0"]}, {"name": "third", "ms": 288e5, "keys": ["f_0"]}],
        "machines": [{"name": "m", "states": [{"name": "day"}], "variants": [{"name": "v", "clips": {"day": "third"}}]}])"));
    rt::Machine machine(slow, "m");
    machine.update(21h + 3ms);
    machine.setVariant("v");
    EXPECT_EQ(machine.position(), 7h + 1ms);
}

TEST_F(MachineTest, OverflowDropsTheRemainingTime)
{
    rt::Machine relay(library, "relay");
    relay.update(1h, notices);
    EXPECT_EQ(notices.list.count("finish"), 1000);
    EXPECT_EQ(notices.list.last(), "overflow");
    EXPECT_EQ(relay.stateName(), "a");
    EXPECT_EQ(relay.time(), 0ms);
}

TEST_F(MachineTest, AnUnknownMachineIsFalseAndHarmless)
{
    rt::Machine nothing(library, "nothing");
    EXPECT_FALSE(nothing);
    nothing.update(1s, notices);
    EXPECT_FALSE(nothing.pose());
    EXPECT_EQ(nothing.stateName(), "");
    nothing = fighter;
    EXPECT_EQ(nothing.stateName(), "idle");
}

} // namespace
} // namespace cel::test
