// Skins and characters through celwright.h, where the traces do not reach.
#include "c_traces.h"

namespace cel::test {
namespace {

enum KnightPart : quint8 { Legs, Torso, Sword };
enum DollPart : quint8 { Cape, Body, Hat };

QString spelt(const celw_placed_poses* shown)
{
    QStringList parts;
    for (const celw_placed_pose* it : listOf(shown->poses, shown->pose_count))
        parts.append(fill("%1@%2,%3/%4", QString(it->pose->frame->name), it->at_x, it->at_y, it->degrees));
    return parts.join(u' ');
}

class CCharacters : public testing::Test {
protected:
    [[nodiscard]] const celw_library_info& contents() const { return *celw_library_contents(library.get()); }
    [[nodiscard]] int skin(const char* name) const { return celw_find_skin(library.get(), name); }
    [[nodiscard]] int id(const char* name) const { return celw_find_character(library.get(), name); }
    [[nodiscard]] Owned<celw_character> make(const char* name) const
    {
        return {celw_character_create(library.get(), id(name)), celw_character_destroy};
    }
    void attack()
    {
        celw_character_set(knight.get(), celw_find_character_parameter(library.get(), id("knight"), "attack"),
                           1);
    }

    LoadedProject loaded = open(repoPath("tests/conformance/knight.celw"));
    Owned<celw_library> library = cLibraryOf(loaded);
    Owned<celw_character> knight = make("knight");
    Owned<celw_character> doll = make("doll");
    Owned<celw_character_crowd> dolls{celw_character_crowd_create(library.get(), id("doll"), 3),
                                      celw_character_crowd_destroy};
};

TEST_F(CCharacters, TheContentsListSkinsAndParts)
{
    ASSERT_EQ(contents().skin_count, 2);
    EXPECT_STREQ(contents().skins[skin("wide")]->name, "wide");
    ASSERT_EQ(contents().character_count, 2);
    const celw_character_info& info = *contents().characters[id("knight")];
    EXPECT_EQ(info.part_count, 3);
    EXPECT_EQ(info.parameter_count, 3);
    const celw_part& sword = *info.parts[celw_find_part(library.get(), id("knight"), "sword")];
    EXPECT_EQ(sword.clip, celw_find_clip(library.get(), "sword"));
    EXPECT_EQ(sword.machine, CELW_NONE);
    EXPECT_EQ(sword.carrier, Torso);
    EXPECT_STREQ(sword.point, "hand");
    EXPECT_TRUE(sword.turns);
    EXPECT_EQ(contents().characters[id("doll")]->parts[Hat]->follows, Body);
    EXPECT_EQ(contents().characters[id("doll")]->parts[Hat]->skin, skin("red"));
    EXPECT_EQ(celw_find_part(library.get(), CELW_NONE, "sword"), CELW_NONE);
}

TEST_F(CCharacters, SkinnedPosesComeLastAndOnceEach)
{
    constexpr int plainCount = 16;
    EXPECT_EQ(contents().pose_count, 2 * plainCount + 2);
    loaded.project.skins.append({.name = "same", .frames = {{"f_0", "wide_0"}, {"f_1", "f_1"}}});
    library = cLibraryOf(loaded);
    ASSERT_EQ(contents().pose_count, 2 * plainCount + 2);

    const int stand = celw_find_clip(library.get(), "stand");
    const celw_pose* plain = celw_library_pose(library.get(), stand, 0, true);
    const celw_pose* wide = celw_library_pose_in_skin(library.get(), skin("wide"), stand, 0, true);
    EXPECT_EQ(celw_library_pose_in_skin(library.get(), skin("same"), stand, 0, true), wide);
    EXPECT_EQ(contents().poses[wide->index], wide);
    EXPECT_TRUE(plain->index < plainCount && wide->index >= plainCount && wide->flipped);
    EXPECT_EQ(wide->unskinned, plain->index);
    EXPECT_EQ(wide->boxes, plain->boxes);
    EXPECT_STREQ(wide->frame->name, "wide_0");
    EXPECT_EQ(wide->anchor_x, 4);

    const Owned<celw_player> player(celw_player_create(library.get()), celw_player_destroy);
    const Owned<celw_machine> machine(celw_machine_create(library.get(), 0), celw_machine_destroy);
    const Owned<celw_crowd> crowd(celw_crowd_create(library.get(), 0, 2), celw_crowd_destroy);
    celw_player_play(player.get(), stand, nullptr, nullptr);
    EXPECT_TRUE(celw_player_set_skin(player.get(), 1) && celw_machine_set_skin(machine.get(), 1) &&
                celw_crowd_set_skin(crowd.get(), 1, 1));
    EXPECT_FALSE(celw_player_set_skin(player.get(), 3) || celw_machine_set_skin(machine.get(), -2) ||
                 celw_crowd_set_skin(crowd.get(), 2, 0));
    EXPECT_EQ((std::array{celw_player_skin(player.get()), celw_machine_skin(machine.get()),
                          celw_crowd_skin(crowd.get(), 1), celw_crowd_skin(crowd.get(), 0)}),
              (std::array<int, 4>{1, 1, 1, CELW_NONE}));
    for (const celw_pose* pose :
         {celw_player_pose(player.get()), celw_machine_pose(machine.get()), celw_crowd_pose(crowd.get(), 1)})
        EXPECT_EQ(pose, celw_library_pose_in_skin(library.get(), skin("wide"), stand, 0, false));
}

TEST_F(CCharacters, OnlyAPartWithAMachineHasAState)
{
    const int arms = celw_find_machine(library.get(), "arms");
    const int swing = celw_find_state(library.get(), arms, "swing");
    celw_character_start(knight.get(), nullptr, nullptr);
    EXPECT_TRUE(celw_character_jump_to(knight.get(), Torso, swing));
    EXPECT_EQ(celw_character_state(knight.get(), Torso), swing);
    EXPECT_TRUE(celw_character_is_in(knight.get(), Torso, "swing"));
    EXPECT_TRUE(celw_character_set_variant(knight.get(), Torso, CELW_NONE));
    Notices heard;
    celw_character_update(knight.get(), 0, note, &heard);
    EXPECT_TRUE(heard.list.contains("enter:swing"));

    for (const int part : {int{Sword}, 3, int{CELW_NONE}}) {
        EXPECT_EQ(celw_character_state(knight.get(), part), CELW_NONE);
        EXPECT_FALSE(celw_character_jump_to(knight.get(), part, 0) ||
                     celw_character_is_in(knight.get(), part, "") ||
                     celw_character_set_variant(knight.get(), part, CELW_NONE));
        EXPECT_EQ(celw_character_property(knight.get(), part, "damage")->type, CELW_VALUE_NONE);
    }
    EXPECT_STREQ(celw_character_part_pose(knight.get(), Sword)->frame->name, "f_7");
    EXPECT_EQ(celw_character_part_pose(doll.get(), Hat), nullptr);
    EXPECT_EQ(celw_character_poses(nullptr)->pose_count, 0);
    EXPECT_EQ(celw_character_crowd_poses(dolls.get(), CELW_NONE)->pose_count, 0);
}

TEST_F(CCharacters, APartHasItsOwnVariantAndProperties)
{
    library = cLibraryOf(open(repoPath("tests/embedding/data/layers.celw")));
    knight = make("knight");
    const Owned<celw_character_crowd> crowd(celw_character_crowd_create(library.get(), 0, 1),
                                            celw_character_crowd_destroy);
    EXPECT_EQ(celw_character_property(knight.get(), 0, "guard")->number, 2);
    EXPECT_EQ(celw_character_property(knight.get(), 1, "weight")->number, 3);
    EXPECT_TRUE(celw_character_set_variant(knight.get(), 0, 0) &&
                celw_character_crowd_set_variant(crowd.get(), 0, 0, 0));
    EXPECT_EQ(celw_character_variant(knight.get(), 0), 0);
    EXPECT_EQ(spelt(celw_character_poses(knight.get())), "wide_1@0,0/0");
    EXPECT_EQ(spelt(celw_character_crowd_poses(crowd.get(), 0)), "wide_1@0,0/0");
}

TEST_F(CCharacters, VerdictsNameTheirPart)
{
    QSet<int> parts;
    celw_character_observe(
        knight.get(),
        [](const celw_verdict* verdict, void* seen) { static_cast<QSet<int>*>(seen)->insert(verdict->part); },
        &parts);
    celw_character_update(knight.get(), 0.1, nullptr, nullptr);
    EXPECT_EQ(parts, (QSet<int>{Legs, Torso}));
}

TEST_F(CCharacters, RollingBackRestoresEveryPart)
{
    attack();
    celw_character_start(knight.get(), nullptr, nullptr);
    std::vector<std::byte> saved(celw_character_save(knight.get(), nullptr, 0));
    celw_character_save(knight.get(), saved.data(), saved.size());
    celw_character_set_skin(knight.get(), Legs, skin("red"));
    celw_character_update(knight.get(), 0.05, nullptr, nullptr);
    EXPECT_EQ(spelt(celw_character_poses(knight.get())), "red_0@0,0/0 f_5@0,-2/0 f_7@4,-2/0");
    EXPECT_FALSE(celw_character_restore(doll.get(), saved.data(), saved.size()));
    EXPECT_TRUE(celw_character_restore(knight.get(), saved.data(), saved.size()));
    EXPECT_EQ(spelt(celw_character_poses(knight.get())), "f_0@0,0/0 f_7@0,-2/225 f_4@0,-2/0");
}

TEST_F(CCharacters, ReloadingMatchesPartsAndSkinsByName)
{
    celw_character_set_skin(doll.get(), Cape, skin("red"));
    celw_character_crowd_set_skin(dolls.get(), 1, Cape, skin("red"));
    EXPECT_FALSE(celw_character_reload(doll.get(), cConformanceLibrary().get()));
    EXPECT_FALSE(celw_character_crowd_reload(dolls.get(), cConformanceLibrary().get()));

    loaded.project.skins.move(0, 1);
    loaded.project.characters[0].parts.prepend({.name = "shadow", .follows = "body", .skin = "wide"});
    library = cLibraryOf(loaded);
    EXPECT_TRUE(celw_character_reload(doll.get(), library.get()));
    EXPECT_TRUE(celw_character_crowd_reload(dolls.get(), library.get()));
    library.reset();
    const QString expected = "wide_0@0,0/0 red_0@0,0/0 f_0@0,0/0 red_0@0,0/0";
    EXPECT_EQ(spelt(celw_character_poses(doll.get())), expected);
    EXPECT_EQ(spelt(celw_character_crowd_poses(dolls.get(), 1)), expected);
}

TEST_F(CCharacters, APackOfSkinsLeavesEveryIndexAsItWas)
{
    const Owned<celw_library> pack = cLibraryOf(open(repoPath("tests/embedding/data/later.celw")));
    const Owned<celw_library> joined(celw_library_with_skins(library.get(), pack.get()),
                                     celw_library_destroy);
    ASSERT_EQ(celw_library_error(joined.get()), nullptr);
    const celw_library_info& all = *celw_library_contents(joined.get());
    ASSERT_EQ(all.pose_count, contents().pose_count + 4);
    for (const celw_pose* pose : listOf(contents().poses, contents().pose_count)) {
        EXPECT_STREQ(all.poses[pose->index]->frame->name, pose->frame->name);
        EXPECT_EQ(all.poses[pose->index]->unskinned, pose->unskinned);
    }

    EXPECT_TRUE(celw_character_reload(doll.get(), joined.get()));
    EXPECT_TRUE(celw_character_set_skin(doll.get(), Hat, celw_find_skin(joined.get(), "later")));
    const celw_frame& hat = *celw_character_poses(doll.get())->poses[Hat]->pose->frame;
    EXPECT_STREQ(hat.name, "thin_0");
    EXPECT_GE(hat.page, contents().page_count);

    const Owned<celw_library> twice(celw_library_with_skins(joined.get(), pack.get()), celw_library_destroy);
    EXPECT_STREQ(celw_library_error(twice.get()), R"(the library already has the skin "later")");
}

TEST_F(CCharacters, ACarriedSwordHitsCharactersAndCrowdsOfThem)
{
    attack();
    celw_character_update(knight.get(), 0.25, nullptr, nullptr);
    celw_character_update(doll.get(), 0.25, nullptr, nullptr);
    celw_character_crowd_update(dolls.get(), 0.25, nullptr, nullptr);

    QStringList hits;
    const celw_hit_fn keep = [](const celw_hit* hit, void* list) {
        static_cast<QStringList*>(list)->append(
            fill("%1:%2>%3@%4", hit->member, hit->attacker_part, hit->target_part, hit->hit->x));
    };
    const celw_fighter attacker{nullptr, nullptr, nullptr, knight.get(), nullptr, 0, 0, 0, 0};
    const celw_fighter one{nullptr, nullptr, nullptr, doll.get(), nullptr, 0, 20, 0, 0};
    const celw_fighter last{nullptr, nullptr, nullptr, nullptr, dolls.get(), 2, 20, 0, 0};
    const std::array<celw_vec2, 3> positions{{{20, 0}, {-40, 0}, {22, -1}}};
    std::array<celw_hit_memory, 3> memories{};
    celw_hit_memory memory{};
    for (int asked = 0; asked < 2; ++asked) {
        celw_find_fighter_hits(&attacker, &one, &memory, keep, &hits);
        celw_find_fighter_crowd_hits(&attacker, &last, positions.data(), memories.data(), 3, keep, &hits);
    }
    EXPECT_EQ(hits.join(u' '), "-1:2>1@14 0:2>1@14 2:2>1@14");
    ASSERT_GT(celw_find_fighter_contacts(&attacker, &last, keep, &hits), 0);
    EXPECT_EQ(hits.last(), "2:2>1@14");
    EXPECT_EQ(
        celw_find_fighter_crowd_hits(&attacker, &one, positions.data(), memories.data(), 3, keep, &hits), 0);
}

TEST_F(CCharacters, ACallbackMayDestroyTheCharacterAndItsLibrary)
{
    struct Doomed {
        Owned<celw_character> character;
        int heard = 0;
    };
    std::array all{Doomed{std::move(knight)}, Doomed{std::move(doll)}};
    library.reset();
    dolls.reset();
    for (Doomed& doomed : all) {
        celw_character_update(
            doomed.character.get(), 5,
            [](const celw_notice* /*notice*/, void* user) {
                static_cast<Doomed*>(user)->character.reset();
                ++static_cast<Doomed*>(user)->heard;
            },
            &doomed);
        EXPECT_GT(doomed.heard, 50);
    }
}

TEST_F(CCharacters, ACrowdsMembersAreSetOneByOne)
{
    const int vx = celw_find_character_parameter(library.get(), id("doll"), "vx");
    celw_character_crowd_set(dolls.get(), 2, vx, 3);
    celw_character_crowd_set_speed_scale(dolls.get(), 2, 0);
    celw_character_crowd_set_phase(dolls.get(), 2, 0.5);
    celw_character_crowd_set_skin(dolls.get(), 2, Hat, CELW_NONE);
    celw_character_crowd_update(
        dolls.get(), 0.1,
        [](const celw_notice* /*notice*/, void* crowd) {
            EXPECT_FALSE(celw_character_crowd_remove(static_cast<celw_character_crowd*>(crowd), 0));
        },
        dolls.get());
    EXPECT_TRUE(celw_character_crowd_remove(dolls.get(), 0));
    EXPECT_EQ(celw_character_crowd_size(dolls.get()), 2);
    EXPECT_EQ(celw_character_crowd_get(dolls.get(), 0, vx), 3);
    EXPECT_TRUE(celw_character_crowd_is_in(dolls.get(), 0, Body, "going"));
    EXPECT_EQ(celw_character_crowd_skin(dolls.get(), 1, Hat), skin("red"));
    EXPECT_EQ(spelt(celw_character_crowd_poses(dolls.get(), 0)), "f_2@0,0/0");
    EXPECT_FALSE(celw_character_crowd_set_variant(dolls.get(), 0, Hat, CELW_NONE));
    EXPECT_FALSE(celw_character_crowd_copy_to(dolls.get(), 0, knight.get()));
}

} // namespace
} // namespace cel::test
