#include "runtime/generators.h"

namespace cel::test {
namespace {

using namespace std::chrono_literals;

const rt::Library& walkers()
{
    static const rt::Library library = libraryOf(projectWith(R"(
        "clips": [
          {"name": "walk", "fps": 10, "keys": [{"frame": "f_0", "move": [1, 0]}, {"frame": "f_1", "move": [3, -2]}]},
          {"name": "lunge", "fps": 10, "wrap": "once", "keys": [{"frame": "f_2", "move": [8, 0]}]},
          {"name": "march", "fps": 10, "stepped": true, "keys": [{"frame": "f_0", "move": [3, 0]}, "f_1"]},
          {"name": "blur", "ms": 1, "keys": [{"frame": "f_0", "move": [0.5, 0]}]}],
        "machines": [{"name": "m",
          "parameters": [{"name": "go", "type": "trigger"}, {"name": "x", "type": "float"}],
          "states": [{"name": "walk"}, {"name": "lunge"}, {"name": "march"},
                     {"name": "turn", "directions": {"x": "x", "clips": ["walk", {"clip": "walk", "flip": true}]}}],
          "rules": [{"from": "lunge", "to": "walk", "when": "atEnd"}, {"from": "walk", "to": "lunge", "when": "go"}]}])"));
    return library;
}

QPointF movedBy(const auto& sprite)
{
    return {sprite.moved().x, sprite.moved().y};
}

RC_GTEST_PROP(Motion, APlayerMovesAsFarHoweverTimeIsCut, ())
{
    const rt::Library library = compileClipPreview({}, {}, anyFightingClip("c"));
    rt::Player whole(library);
    whole.setSpeed(anyInt(-1, 3));
    whole.play(rt::ClipId{0});
    rt::Player cut = whole;
    for (int leg = 0; leg < 4; ++leg) {
        const double speed = anyInt(0, 1) == 0 ? anyInt(-3, 3) : anyInt(-4000, 4000) / 1000.0;
        whole.setSpeed(speed);
        cut.setSpeed(speed);
        rt::Flicks total{};
        QPointF sum;
        for (int pieces = anyInt(1, 20); pieces > 0; --pieces) {
            const rt::Flicks step = anyStep();
            cut.update(step);
            RC_ASSERT(cut.restore(cut.save()));
            sum += movedBy(cut);
            total += step;
        }
        whole.update(total);
        RC_ASSERT(whole.moved().x == sum.x());
        RC_ASSERT(whole.moved().y == sum.y());
    }
}

RC_GTEST_PROP(Motion, AMachineOfOneStateMovesAsAPlayerDoes, ())
{
    Project project;
    project.clips = {anyFightingClip("c")};
    const double speed = anyInt(1, 3000) / 1000.0;
    Diagnostics missingFrames;
    const rt::Library library = compileMachinePreview(
        project, {}, {.name = "m", .states = {{.name = "s", .clip = "c", .speed = speed}}}, missingFrames);
    rt::Machine machine(library, "m");
    rt::Player player(library);
    player.setSpeed(speed);
    player.play("c");
    for (int tick = 0; tick < 40; ++tick) {
        const rt::Flicks step = anyStep() * anyInt(0, 2);
        const rt::Flicks freeze = anyInt(0, 7) == 0 ? anyStep() : 0ms;
        const bool flip = anyInt(0, 3) == 0;
        const auto play = [&](auto& sprite) {
            sprite.freeze(freeze);
            sprite.update(step);
            sprite.setFlip(flip);
            return sprite.moved();
        };
        RC_ASSERT(play(machine) == play(player));
    }
}

TEST(Motion, IsExactPastTheLimitOfLapEnds)
{
    rt::Player player(walkers());
    player.play("blur");
    player.update(5.0005);
    EXPECT_EQ(player.moved().x, 2500.25);
    player.setSpeed(-1);
    player.update(5.0005);
    EXPECT_EQ(player.moved().x, -2500.25);
}

TEST(Motion, OutlastsWhatAHandlerDoesToTheSprite)
{
    rt::Player player(walkers());
    player.play("lunge");
    player.update(150ms, [&](const rt::Notice&) { player.play("march"); });
    EXPECT_EQ(movedBy(player), QPointF(8, 0));
    player.update(0ms);
    EXPECT_EQ(movedBy(player), QPointF(3, 0)) << "a clip played with no sink moves in the next update";

    rt::Machine machine(walkers(), "m");
    machine.update(50ms);
    machine.setFlip(true);
    machine.jumpTo("march");
    EXPECT_EQ(movedBy(machine), QPointF(0.5, 0));
    machine.update(0ms);
    EXPECT_EQ(movedBy(machine), QPointF(-3, 0));
}

TEST(Motion, AddsUpOverTheStatesOfOneUpdate)
{
    rt::Machine machine(walkers(), "m");
    machine.jumpTo("lunge");
    machine.update(250ms);
    EXPECT_EQ(movedBy(machine), QPointF(8 + 1 + 1.5, -1));
    machine.fire("go");
    EXPECT_EQ(movedBy(machine), QPointF(10.5, -1)) << "a new parameter does not change the past";

    rt::Machine restored(walkers(), "m");
    ASSERT_TRUE(restored.restore(machine.bytes()));
    EXPECT_EQ(movedBy(restored), QPointF(10.5, -1));
}

TEST(Motion, IsMirroredByADirection)
{
    rt::Crowd crowd(walkers(), "m", 1);
    crowd.set(0, crowd.findParameter("x"), -1);
    crowd.edit(0, [](rt::MachineView it) { it.jumpTo("turn"); });
    crowd.update(50ms);
    EXPECT_EQ(crowd.moved(0), (rt::Vec2{-0.5, 0}));
    crowd.update(100ms);
    EXPECT_EQ(crowd.moved(0), (rt::Vec2{-2, -1}));
}

TEST(Freeze, IsRestoredAndReloaded)
{
    rt::Machine machine(walkers(), "m");
    rt::Player player(walkers());
    player.play("walk");
    machine.freeze(80ms);
    player.freeze(80ms);
    machine.update(30ms);
    player.update(30ms);

    rt::Machine otherMachine(walkers(), "m");
    rt::Player otherPlayer(walkers());
    ASSERT_TRUE(otherMachine.restore(machine.bytes()) && otherMachine.reload(walkers()));
    ASSERT_TRUE(otherPlayer.restore(player.save()) && otherPlayer.reload(walkers()));
    EXPECT_EQ(otherMachine.frozen(), 50ms);
    EXPECT_EQ(otherPlayer.frozen(), 50ms);
}

} // namespace
} // namespace cel::test
