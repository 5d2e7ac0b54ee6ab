#include "runtime/generators.h"

#include "compile/compiler.h"
#include "model/character_edits.h"

namespace cel::test {
namespace {

QString describe(const rt::PlacedPoses& poses)
{
    QStringList parts;
    for (const rt::PlacedPose& it : poses)
        parts.append(fill("%1:%2@%3,%4%5/%6", it.part.index, toQString(it.pose.frameName()), it.at.x, it.at.y,
                          it.pose.flipped() ? "f" : "", it.degrees));
    return parts.join(u' ');
}

class Knight : public testing::Test {
protected:
    LoadedProject loaded = open(repoPath("tests/conformance/knight.celw"));
    rt::Library library = libraryOf(loaded);
    rt::Character knight{library, "knight"};
    rt::Character doll{library, "doll"};
};

TEST_F(Knight, ASkinIsWornByPlayersMachinesAndCrowdsAndSavedWithThem)
{
    rt::Player player(library);
    player.play("stand");
    rt::Machine machine(library, "legs");
    rt::Crowd crowd(library, "legs", 2);
    const auto bare = player.save();
    EXPECT_TRUE(player.setSkin("wide") && machine.setSkin("wide") &&
                crowd.setSkin(1, library.findSkin("wide")));
    EXPECT_FALSE(player.setSkin("x") || machine.setSkin(rt::SkinId{2}) || crowd.setSkin(2, {}));
    for (const rt::Pose& pose : {player.pose(), machine.pose(), crowd.pose(1)}) {
        EXPECT_EQ(pose.frameName(), "wide_0");
        EXPECT_EQ(pose.anchor(), (rt::Vec2{4, 3}));
        EXPECT_EQ(pose.boxes()[0].rect, (rt::RectF{-2, -3, 5, 7}));
    }
    EXPECT_EQ(crowd.pose(0).frameName(), "f_0");
    player.play("run");
    EXPECT_EQ(player.pose().frameName(), "f_1");

    rt::Player other(library);
    EXPECT_TRUE(other.restore(player.save()) && player.restore(bare));
    EXPECT_EQ(other.skin(), library.findSkin("wide"));
    EXPECT_FALSE(player.skin());

    loaded.project.skins.move(0, 1);
    const rt::Library fresh = libraryOf(loaded);
    EXPECT_TRUE(other.reload(fresh) && machine.reload(fresh) && crowd.reload(fresh));
    EXPECT_EQ(other.skin(), fresh.findSkin("wide"));
    EXPECT_EQ(machine.pose().frameName(), "wide_0");
    EXPECT_EQ(crowd.pose(1).frameName(), "wide_0");
}

TEST_F(Knight, AKeysBehindReplacesItsClips)
{
    knight.fire("attack");
    knight.start();
    EXPECT_EQ(describe(knight.poses()), "0:f_0@0,0/0 2:f_7@0,-2/225 1:f_4@0,-2/0");
    knight.update(0.05);
    EXPECT_EQ(describe(knight.poses()), "0:f_0@0,0/0 1:f_5@0,-2/0 2:f_7@4,-2/0");
}

TEST_F(Knight, AnyAngleTurnsPointsAndBoxes)
{
    knight.fire("attack");
    knight.start();
    const rt::PlacedPose sword = *knight.poses().find(knight.findPart("sword"));
    const rt::Point tip = sword.place(sword.pose.points()[0]);
    EXPECT_NEAR(tip.x, -14.142, 1e-3);
    EXPECT_NEAR(tip.y, -16.142, 1e-3);
    EXPECT_EQ(tip.angle, 225);
    EXPECT_NEAR(sword.place(sword.pose.boxes()[0]).rect.w, 8.485, 1e-3);
}

TEST_F(Knight, AnEffectIsPlacedFromTheCharactersPosition)
{
    knight.setFlip(true);
    std::vector<rt::Notice> effects;
    knight.start([&](const rt::Notice& notice) {
        if (notice.effect)
            effects.push_back(notice);
    });
    ASSERT_EQ(effects.size(), 1U);
    EXPECT_EQ(effects[0].part, knight.findPart("sword"));
    EXPECT_EQ(effects[0].at, (rt::Vec2{0, -22}));
    EXPECT_EQ(effects[0].angle, 270);
}

TEST_F(Knight, ManyNoticesComeInTheSameOrderOnceAllPartsHaveUpdated)
{
    knight.start([](const rt::Notice&) {});
    std::vector<std::uint32_t> parts;
    knight.update(5, [&](const rt::Notice& notice) {
        parts.push_back(notice.part.index);
        EXPECT_EQ(knight.part("sword").time(), std::chrono::seconds(5));
    });
    EXPECT_EQ(parts.size(), 110U);
    EXPECT_TRUE(std::ranges::is_sorted(parts));
}

TEST_F(Knight, ACarriedSwordHitsOnceWhereItWasInTheMiddleOfALongUpdate)
{
    for (const int rate : {144, 4}) {
        knight.reset();
        rt::CharacterCrowd targets(library, "doll", 3);
        const std::array<rt::Vec2, 3> places{{{20, 0}, {-20, 0}, {22, -1}}};
        std::array<rt::HitMemory, 3> memory{};
        std::vector<std::size_t> struck;
        knight.start();
        knight.fire("attack");
        for (int tick = 0; tick < rate / 2; ++tick) {
            knight.update(1.0 / rate);
            targets.update(1.0 / rate);
            rt::findHits({knight, {}}, {targets, places}, memory, [&](const rt::Hit& hit) {
                struck.push_back(hit.index);
                EXPECT_EQ(hit.hit.rect, (rt::RectF{14, -3, 10, 2}));
                EXPECT_EQ(hit.attackerPart, knight.findPart("sword"));
                EXPECT_EQ(hit.targetPart, doll.findPart("body"));
            });
        }
        EXPECT_EQ(struck, (std::vector<std::size_t>{0, 2})) << rate;
    }
}

TEST_F(Knight, ReloadingKeepsStatesAndWhatTheGameDressedItIn)
{
    doll.set("vx", 1);
    doll.setFlip(true);
    doll.setSkin("cape", "red");
    doll.update(0.15);
    QList<CharacterPart>& parts = loaded.project.characters[0].parts;
    parts[2].skin.clear();
    parts.prepend({.name = "shadow", .machine = "legs"});
    const rt::Library fresh = libraryOf(loaded);
    EXPECT_FALSE(doll.reload(fresh));
    doll.update(0.0);
    EXPECT_EQ(describe(doll.poses()), "0:f_1@0,0f/0 1:red_2@0,0f/0 2:f_2@0,0f/0");
    EXPECT_TRUE(doll.reload(library));
    EXPECT_FALSE(doll.reload(conformanceLibrary()));
    EXPECT_TRUE(doll.poses().empty());
    doll.reload(library);
    EXPECT_EQ(doll.poses().size(), 3U);
}

TEST_F(Knight, APackOfSkinsJoinsALibraryWhoseHandlesStay)
{
    const Project whole = loaded.project;
    Diagnostics diagnostics;
    Compiler compiler(whole, loaded.art, {}, diagnostics);
    compiler.addSkin({.name = "later", .frames = {{"f_0", "wide_3"}, {"f_1", "red_1"}}});
    const rt::Library pack = compiler.finish().library();
    const rt::Library base = compileCharacterPreview(whole, loaded.art, whole.characters[0], diagnostics);
    const rt::Library joined = base.withSkins(pack);
    ASSERT_TRUE(joined) << joined.error();
    EXPECT_EQ(joined.pages().size(), 2U);
    EXPECT_EQ(joined.frames().size(), base.frames().size() + 1);
    EXPECT_EQ(joined.findSkin("wide"), base.findSkin("wide"));

    rt::Character dressed(base, "doll");
    EXPECT_TRUE(dressed.reload(joined) && dressed.setSkin("hat", "later"));
    EXPECT_EQ(dressed.poses()[2].pose.frameName(), "wide_3");
    EXPECT_EQ(dressed.poses()[2].pose.page(), 1U);
    EXPECT_EQ(joined.withSkins(pack).error(), R"(the library already has the skin "later")");
}

rt::Library anyCharacterLibrary()
{
    Project project;
    project.clips = {anyFightingClip("p"), anyFightingClip("q"), anyFightingClip("r")};
    for (Clip& clip : project.clips) {
        for (Key& key : clip.keys) {
            if (anyInt(0, 4) != 0)
                key.points = {{"at", QPointF(anyInt(-5, 5), anyInt(-5, 5)), 90.0 * anyInt(0, 3)}};
            key.flip = anyInt(0, 5) == 0;
        }
    }
    project.machines = {anyMachine({"p", "q", "r"})};
    Character character{.name = "c",
                        .parts = {{.name = "body", .machine = "m"}, {.name = "hat", .follows = "body"}}};
    if (anyInt(0, 1) == 0) {
        character.parts.prepend({.name = "sword", .clip = "p", .on = "arm", .at = "at", .turn = true});
        character.parts.append(
            {.name = "arm", .machine = "m", .on = "body", .at = "at", .feeds = {{"on", "body.b"}}});
    }
    Diagnostics missingFrames;
    const rt::Library library = compileCharacterPreview(project, {}, character, missingFrames);
    RC_ASSERT(library.characters().size() == 1U);
    return library;
}

RC_GTEST_PROP(Characters, ACrowdAndARestoredCopyPlayAsOneCharacterDoes, ())
{
    const rt::Library library = anyCharacterLibrary();
    rt::Character single(library, "c");
    rt::CharacterCrowd crowd(library, "c", 3);
    crowd.remove(0);
    for (int tick = 0; tick < 20; ++tick) {
        const rt::ParameterId parameter{static_cast<std::uint32_t>(anyInt(0, 3))};
        const double value = anyInt(-1, 1);
        const bool flip = anyInt(0, 5) == 0;
        const rt::Flicks freeze = anyInt(0, 7) == 0 ? anyStep() : rt::Flicks();
        single.set(parameter, value);
        single.setFlip(flip);
        single.freeze(freeze);
        crowd.set(1, parameter, value);
        crowd.setFlip(1, flip);
        crowd.freeze(1, freeze);
        rt::Character copy(library, "c");
        RC_ASSERT(copy.restore(single.bytes()));

        const rt::Flicks step = anyStep();
        Notices heard;
        Notices heardInCrowd;
        single.update(step, heard);
        copy.update(
            step, [](const rt::Notice&) {}, [](const rt::RuleVerdict&) {});
        crowd.update(step, [&](const rt::CrowdNotice& it) {
            if (it.index == 1)
                heardInCrowd(it.notice);
        });
        RC_ASSERT(heard.list == heardInCrowd.list);
        RC_ASSERT(describe(single.poses()) == describe(crowd.poses(1)));
        RC_ASSERT(describe(single.poses()) == describe(copy.poses()));
        RC_ASSERT(single.moved() == crowd.moved(1));
    }
}

/// The swings of a second's fight, as the parts and the keys that met.
std::vector<std::array<std::uint32_t, 4>> characterHitsAtRate(const rt::Library& library, float gap, int rate)
{
    rt::Character attacker(library, "c");
    rt::Character target(library, "c");
    target.setFlip(true);
    rt::Vec2 at;
    rt::Vec2 targetAt{gap, 0};
    rt::HitMemory memory;
    std::vector<std::array<std::uint32_t, 4>> hits;
    for (int tick = 0; tick < rate; ++tick) {
        attacker.update(1.0 / rate);
        target.update(1.0 / rate);
        at = {at.x + attacker.moved().x, at.y + attacker.moved().y};
        targetAt = {targetAt.x + target.moved().x, targetAt.y + target.moved().y};
        rt::findHits({attacker, at}, {target, targetAt}, memory, [&](const rt::Hit& hit) {
            hits.push_back(
                {hit.attackerPart.index, hit.attacker.key(), hit.targetPart.index, hit.target.key()});
        });
    }
    return hits;
}

RC_GTEST_PROP(Characters, TheSameHitsLandAt144HzAndInLongSteps, ())
{
    Project project;
    project.clips = {anyFightingClip("p"), anyClip("q"), anyFightingClip("r")};
    for (Key& key : project.clips[0].keys) {
        key.boxes.removeIf([](const Box& box) { return box.name == "hit"; });
        key.points = {{"at", QPointF(anyInt(-5, 5), anyInt(-5, 5))}};
    }
    for (Key& key : project.clips[1].keys)
        key.points = {{"at", QPointF(anyInt(-5, 5), anyInt(-5, 5)), 90.0 * anyInt(0, 3)}};
    for (Key& key : project.clips[2].keys)
        key.boxes.removeIf([](const Box& box) { return box.name == "hurt"; });
    const Character character{
        .name = "c",
        .parts = {{.name = "body", .clip = "p"},
                  {.name = "arm", .clip = "q", .on = "body", .at = "at"},
                  {.name = "sword", .clip = "r", .on = "arm", .at = "at", .turn = true}}};
    Diagnostics missingFrames;
    const rt::Library library = compileCharacterPreview(project, {}, character, missingFrames);
    const auto gap = static_cast<float>(anyInt(-10, 10));
    for (const int rate : {4, 1})
        RC_ASSERT(characterHitsAtRate(library, gap, 144) == characterHitsAtRate(library, gap, rate));
}

} // namespace
} // namespace cel::test
