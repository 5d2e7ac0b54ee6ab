// What a game asks of one instance of a machine, besides its pose.
#include "support/gtest.h"

namespace cel::test {
namespace {

using namespace std::chrono_literals;

const rt::Library& guards()
{
    static const rt::Library library = libraryOf(projectWith(R"(
        "clips": [
          {"name": "idle", "fps": 10, "properties": {"noise": 0, "mood": "calm"},
           "keys": [{"frame": "f_0", "events": ["breathe"]}, "f_1"]},
          {"name": "run", "fps": 10, "anchor": "top-left", "keys": ["f_0", "f_1", "f_2",
            {"frame": "f_3", "events": ["step"], "windows": ["open"], "points": {"foot": [3, 5, 30]}}]},
          {"name": "dust", "wrap": "once", "keys": ["f_7"]}],
        "events": [{"name": "step", "effect": "dust", "at": "foot"}],
        "machines": [
          {"name": "guard", "parameters": [{"name": "go", "type": "bool"}],
           "states": [{"name": "idle", "properties": {"noise": 2}}, {"name": "run", "group": "moving", "exitNotice": true}],
           "rules": [{"from": "*", "to": "run", "when": "go"}, {"from": "*", "to": "idle"}]},
          {"name": "stick", "parameters": [{"name": "x", "type": "float"}, {"name": "y", "type": "float"}],
           "states": [{"name": "s", "directions": {"x": "x", "y": "y", "deadBand": 10,
                                                   "clips": ["idle", "run", "idle", "run"]}}]}])"));
    return library;
}

TEST(Instance, TellsItsGroupAndProperties)
{
    rt::Machine guard(guards(), "guard");
    EXPECT_TRUE(guard.isIn("idle"));
    EXPECT_FALSE(guard.isIn("moving") || guard.isIn(""));
    EXPECT_EQ(guard.property("noise").number, 2) << "the state's comes before its clip's";
    EXPECT_EQ(guard.property("mood").text, "calm");
    guard.jumpTo("run");
    EXPECT_TRUE(guard.isIn("moving"));
    EXPECT_EQ(guard.property("noise").type, rt::Value::Type::None);
}

TEST(Instance, StartsAtItsPhaseInWhicheverStateItSettlesIn)
{
    rt::Machine guard(guards(), "guard");
    Notices notices;
    guard.setPhase(0.5);
    guard.set("go", true);
    guard.start(notices);
    EXPECT_EQ(notices.take(), "enter:run");
    EXPECT_EQ(guard.key(), 2U);
    EXPECT_EQ(guard.phase(), 0.5);
}

TEST(Instance, HasASpeedOfItsOwnThatLeavesTimeAlone)
{
    rt::Machine guard(guards(), "guard");
    guard.setSpeedScale(1.5);
    guard.set("go", true);
    guard.update(200ms);
    EXPECT_EQ(guard.position(), 300ms);
    EXPECT_EQ(guard.time(), 200ms);
    EXPECT_TRUE(guard.pose().during("open") && guard.pose().during(guards().findWindow("open")));
    ASSERT_TRUE(guard.reload(guards()));
    EXPECT_EQ(guard.speedScale(), 1.5);
}

TEST(Instance, ReportsLeavingOnlyAStateThatAsksAndWasEntered)
{
    rt::Machine guard(guards(), "guard");
    Notices notices;
    guard.set("go", true);
    guard.start(notices);
    guard.set("go", false);
    guard.update(10ms, notices);
    EXPECT_EQ(notices.take(), "enter:run exit:run enter:idle event:breathe");

    guard.jumpTo("run", notices);
    guard.jumpTo("idle");
    guard.update(10ms, notices);
    EXPECT_EQ(notices.take(), "enter:run exit:run enter:idle event:breathe") << "with no sink, it waits";
}

TEST(Instance, ADeadBandKeepsNoiseFromTurningIt)
{
    rt::Machine stick(guards(), "stick");
    const auto directionAt = [&](double x, double y) {
        stick.set("x", x);
        stick.set("y", y);
        stick.update(10ms);
        return stick.direction();
    };
    EXPECT_EQ(directionAt(0.68, 0.72), 0U);
    EXPECT_EQ(directionAt(0.5, 0.8), 1U);
    EXPECT_EQ(directionAt(0.72, 0.68), 1U);
    EXPECT_EQ(directionAt(0, 0), 1U);
    EXPECT_EQ(directionAt(0, -1), 3U);
    EXPECT_EQ(directionAt(-1, 0), 2U);
}

TEST(Instance, AnEventSaysWhatToSpawnAndWhere)
{
    rt::Crowd crowd(guards(), "guard", 1);
    crowd.set(0, crowd.findParameter("go"), 1);
    crowd.setFlip(0, true);
    rt::Notice spawn;
    for (int tick = 0; tick < 7; ++tick)
        crowd.update(50ms, [&](const rt::CrowdNotice& it) { spawn = it.notice.effect ? it.notice : spawn; });
    EXPECT_EQ(spawn.effect, guards().findClip("dust"));
    EXPECT_EQ(spawn.at, (rt::Vec2{-3, 5}));
    EXPECT_EQ(spawn.angle, 150);
    EXPECT_TRUE(spawn.flip);
}

} // namespace
} // namespace cel::test
