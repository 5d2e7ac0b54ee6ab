#include "runtime/generators.h"

namespace cel::test {
namespace {

using namespace std::chrono_literals;

// The anchor is the top left, so the boxes' numbers are from the sprite's position.
const rt::Library& brawlers()
{
    static const rt::Library library = libraryOf(projectWith(R"(
        "clips": [
          {"name": "idle", "anchor": "top-left", "boxes": [{"name": "hurt", "rect": [-4, 0, 8, 10]}], "keys": ["f_0"]},
          {"name": "duck", "anchor": "top-left", "fps": 20, "wrap": "once", "keys": [
            {"frame": "f_0", "boxes": [{"name": "hurt", "rect": [-4, 0, 8, 10]}]}, "f_1"]},
          {"name": "slash", "anchor": "top-left", "fps": 20, "wrap": "once", "keys": ["f_1",
            {"frame": "f_2", "boxes": [{"name": "hit", "rect": [4, 2, 10, 4], "properties": {"damage": 7}}]},
            {"frame": "f_3", "boxes": [{"name": "hit", "rect": [4, 2, 20, 4]}]}, "f_4"]},
          {"name": "flurry", "anchor": "top-left", "fps": 20, "keys": [
            {"frame": "f_2", "boxes": [{"name": "hit", "rect": [4, 2, 10, 4]}]}, "f_3",
            {"frame": "f_2", "boxes": [{"name": "hit", "rect": [4, 2, 10, 4]}]}]},
          {"name": "dash", "anchor": "top-left", "fps": 10, "wrap": "once", "keys": [
            {"frame": "f_2", "move": [100, 0], "boxes": [{"name": "hit", "rect": [0, 0, 2, 2]}]}, "f_3"]}],
        "machines": [{"name": "m", "parameters": [{"name": "attack", "type": "trigger"}],
          "states": [{"name": "idle"}, {"name": "slash"}, {"name": "duck"}, {"name": "flurry"}],
          "rules": [{"from": "idle", "to": "slash", "when": "attack"}, {"from": "slash", "to": "idle", "when": "atEnd"}]}])"));
    return library;
}

class Hits : public testing::Test {
protected:
    Hits() { hero.jumpTo("slash"); }

    std::vector<rt::Hit> advance(rt::Flicks step, rt::Vec2 foeAt = {12, 0})
    {
        hero.update(step);
        foe.update(step);
        std::vector<rt::Hit> hits;
        rt::findHits({hero, {}}, {foe, foeAt}, memory, [&](const rt::Hit& hit) { hits.push_back(hit); });
        return hits;
    }

    rt::Machine hero{brawlers(), "m"};
    rt::Machine foe{brawlers(), "m"};
    rt::HitMemory memory;
};

TEST_F(Hits, AHitchLosesNoneAndTellsWhereItLanded)
{
    const std::vector<rt::Hit> hits = advance(250ms);
    ASSERT_EQ(hero.stateName(), "idle");
    ASSERT_EQ(hits.size(), 1U);
    EXPECT_EQ(hits[0].hit.property("damage").number, 7);
    EXPECT_EQ(hits[0].hit.rect, (rt::RectF{4, 2, 10, 4}));
    EXPECT_EQ(hits[0].hurt.rect, (rt::RectF{8, 0, 8, 10}));
    EXPECT_EQ(hits[0].overlap, (rt::RectF{8, 2, 6, 4}));
    EXPECT_EQ(hits[0].at(), (rt::Vec2{11, 4}));
    EXPECT_EQ(hits[0].attacker.key(), 1U);
    EXPECT_EQ(hits[0].ago, 200ms);
}

TEST_F(Hits, ASwingHitsOnceAndTheNextAgain)
{
    for (int swing = 0; swing < 2; ++swing) {
        std::size_t count = 0;
        for (int tick = 0; tick < 30; ++tick)
            count += advance(10ms).size();
        EXPECT_EQ(count, 1U);
        hero.fire("attack");
    }
}

TEST_F(Hits, ASeparateRunOrANewLapIsANewSwing)
{
    hero.jumpTo("flurry");
    EXPECT_EQ(advance(170ms).size(), 3U);
    EXPECT_EQ(rt::findHits({hero, {}}, {foe, {12, 0}}, memory), 0U) << "asking again finds nothing new";
    EXPECT_GE(rt::findContacts({hero, {}}, {foe, {12, 0}}), 3U);
}

TEST_F(Hits, KeysMustShowAtTheSameTime)
{
    foe.jumpTo("duck");
    EXPECT_TRUE(advance(250ms).empty());
}

TEST_F(Hits, BoxesAreMirroredAndScaledAndMustOverlap)
{
    hero.setFlip(true);
    EXPECT_TRUE(advance(75ms).empty());
    EXPECT_EQ(rt::findContacts({hero, {}}, {foe, {-17, 0}}), 1U);
    EXPECT_EQ(rt::findContacts({hero, {}}, {foe, {-18, 0}}), 0U) << "edges that only meet";
    EXPECT_EQ(rt::findContacts({hero, {}, 2}, {foe, {-31, 0}}), 1U);
}

TEST_F(Hits, MotionCannotJumpOverATarget)
{
    rt::Player dart(brawlers());
    dart.play("dash");
    dart.update(150ms);
    foe.update(150ms);
    std::vector<rt::Hit> hits;
    rt::findHits({dart, dart.moved()}, {foe, {56, 0}}, memory,
                 [&](const rt::Hit& hit) { hits.push_back(hit); });
    ASSERT_EQ(hits.size(), 1U);
    EXPECT_EQ(hits[0].hit.rect.x, 50);
    EXPECT_EQ(hits[0].ago, 100ms);
}

TEST_F(Hits, RollingBackLandsTheSameHitAgain)
{
    const rt::Machine savedHero = hero;
    const rt::HitMemory savedMemory = memory;
    EXPECT_EQ(advance(60ms).size(), 1U);
    ASSERT_TRUE(hero.restore(savedHero.bytes()));
    memory = savedMemory;
    EXPECT_EQ(advance(60ms).size(), 1U);
}

TEST_F(Hits, OneCallCoversACrowdButNotTheAttackerInIt)
{
    constexpr std::size_t size = 10'000;
    rt::Crowd crowd(brawlers(), "m", size);
    std::vector<rt::Vec2> at(size);
    std::vector<rt::HitMemory> memories(size);
    for (std::size_t i = 0; i < size; ++i)
        at[i].x = 5.0F * static_cast<float>(i);
    hero.update(250ms);
    crowd.update(250ms);
    std::vector<std::size_t> struck;
    rt::findHits({hero, {100, 0}}, {crowd, at}, memories, [&](const rt::Hit& hit) {
        struck.push_back(hit.index);
        crowd.fire(hit.index, crowd.findParameter("attack"));
    });
    EXPECT_EQ(struck, (std::vector<std::size_t>{21, 22, 23, 24, 25}));

    std::ranges::fill(memories, rt::HitMemory{});
    crowd.update(0ms);
    crowd.update(60ms);
    struck.clear();
    rt::findHits({crowd, 25, at[25]}, {crowd, at}, memories,
                 [&](const rt::Hit& hit) { struck.push_back(hit.index); });
    EXPECT_EQ(struck, (std::vector<std::size_t>{26, 27, 28}));
}

/// Clips that follow each other at their ends and at windows, which is timing that no tick rate changes.
rt::Library anyChain()
{
    Project project;
    project.clips = {anyFightingClip("a"), anyFightingClip("b"), anyFightingClip("c")};
    project.clips[1].keys.first().windows.clear();
    project.clips[2].windows = {"w"};
    Machine machine{.name = "m",
                    .rules = {{.from = {"a"}, .to = "b", .when = "atEnd"},
                              {.from = {"b"}, .to = "c", .when = "during(w) || atEnd"}}};
    for (const Clip& clip : project.clips)
        machine.states.append(
            {.name = clip.name, .clip = clip.name, .speed = anyOf<double>({1, 1, 0.9, 2.337})});
    Diagnostics missingFrames;
    return compileMachinePreview(project, {}, machine, missingFrames);
}

/// Each hit of a second's fight, as the keys that met.
template <class Attacker>
std::vector<std::array<std::uint32_t, 4>> hitsAtRate(Attacker attacker, const rt::Library& library,
                                                     rt::Vec2 start, int rate)
{
    rt::Crowd targets(library, "m", 1);
    targets.setFlip(0, true);
    rt::Vec2 at;
    std::array<rt::Vec2, 1> targetAt{start};
    std::array<rt::HitMemory, 1> memory{};
    std::vector<std::array<std::uint32_t, 4>> hits;
    for (int tick = 0; tick < rate; ++tick) {
        attacker.update(1.0 / rate);
        targets.update(1.0 / rate);
        at = {at.x + attacker.moved().x, at.y + attacker.moved().y};
        targetAt[0] = {targetAt[0].x + targets.moved(0).x, targetAt[0].y + targets.moved(0).y};
        rt::findHits({attacker, at}, {targets, targetAt}, memory, [&](const rt::Hit& hit) {
            hits.push_back(
                {hit.attacker.clip().index, hit.attacker.key(), hit.target.clip().index, hit.target.key()});
        });
    }
    return hits;
}

RC_GTEST_PROP(HitTiming, TheSameHitsLandAt144HzAndInLongSteps, ())
{
    const rt::Library ours = anyChain();
    const rt::Library theirs = anyChain();
    const rt::Vec2 start{static_cast<float>(anyInt(-10, 10)), 0};
    const rt::Machine machine(ours, "m");
    rt::Player player(ours);
    player.setSpeed(anyOf<double>({1, -1, 1.7, -2.3}));
    player.play("a");
    for (const int rate : {4, 1}) {
        RC_ASSERT(hitsAtRate(machine, theirs, start, 144) == hitsAtRate(machine, theirs, start, rate));
        RC_ASSERT(hitsAtRate(player, theirs, start, 144) == hitsAtRate(player, theirs, start, rate));
    }
}

} // namespace
} // namespace cel::test
