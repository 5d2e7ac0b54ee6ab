// What the conformance traces do not reach.
#include "c_api.h"

namespace cel::test {
namespace {

class CApi : public testing::Test {
protected:
    [[nodiscard]] const celw_library_info& contents() const { return *celw_library_contents(library.get()); }
    [[nodiscard]] int parameter(const char* name) const
    {
        return celw_find_parameter(library.get(), hero, name);
    }
    [[nodiscard]] int state(const char* name) const { return celw_find_state(library.get(), hero, name); }
    [[nodiscard]] int clip(const char* name) const { return celw_find_clip(library.get(), name); }

    /// The sample with its clips and states in another order.
    static Owned<celw_library> rearranged()
    {
        LoadedProject loaded = open(samplePath());
        std::reverse(loaded.project.clips.begin(), loaded.project.clips.end());
        loaded.project.machines[0].states.swapItemsAt(1, 5);
        return cLibraryOf(loaded);
    }

    Owned<celw_library> library = cLibraryOf(open(samplePath()));
    int hero = celw_find_machine(library.get(), "hero");
    Owned<celw_player> player{celw_player_create(library.get()), celw_player_destroy};
    Owned<celw_machine> machine{celw_machine_create(library.get(), hero), celw_machine_destroy};
    Owned<celw_crowd> crowd{celw_crowd_create(library.get(), hero, 3), celw_crowd_destroy};
    Notices notices;
};

TEST_F(CApi, SaysWhyALibraryDidNotLoad)
{
    EXPECT_EQ(celw_library_error(library.get()), nullptr);
    library.reset(celw_library_load_file("nowhere/hero.celb"));
    EXPECT_TRUE(mentions(celw_library_error(library.get()), {"nowhere/hero.celb"}));
    EXPECT_EQ(contents().status, CELW_STATUS_UNREADABLE);

    for (const char* bytes : {"junk junk", static_cast<const char*>(nullptr)}) {
        library.reset(celw_library_load(bytes, 9));
        EXPECT_EQ(contents().status, CELW_STATUS_MALFORMED);
        EXPECT_EQ(contents().clip_count, 0);
        EXPECT_EQ(celw_machine_create(library.get(), 0), nullptr);
    }
}

TEST_F(CApi, DescribesALibrary)
{
    const celw_clip& coin = *contents().clips[clip("coin")];
    EXPECT_EQ(std::tuple(coin.wrap, coin.key_count, coin.step_count), std::tuple(CELW_WRAP_PINGPONG, 4, 6));
    EXPECT_DOUBLE_EQ(coin.duration, 0.6);
    EXPECT_EQ(coin.steps[5]->key, 1);
    EXPECT_DOUBLE_EQ(coin.steps[5]->start, 0.5);
    EXPECT_TRUE(
        QString(contents().events[celw_find_event(library.get(), "step")]->sound).endsWith("step.wav"));
    EXPECT_STREQ(contents().events[celw_find_event(library.get(), "damage")]->sound, "");

    const celw_machine_info& info = *contents().machines[hero];
    EXPECT_EQ(info.parameters[parameter("attack")]->type, CELW_PARAMETER_TRIGGER);
    EXPECT_DOUBLE_EQ(info.parameters[parameter("attack")]->buffer, 0.15);
    EXPECT_EQ(info.parameters[parameter("onGround")]->initial, 1);
    EXPECT_EQ(info.states[state("fall")]->clip, clip("fall"));
    EXPECT_EQ(info.rules[2]->to, state("jump"));
    ASSERT_EQ(info.rules[2]->parameter_count, 2);
    EXPECT_EQ(info.rules[2]->parameters[1], parameter("vy"));
    EXPECT_TRUE(info.rules[6]->reads_at_end);
}

TEST_F(CApi, EveryPoseIsDrawnWhereTheCppApiDrawsIt)
{
    const LoadedProject loaded = projectWith(R"("clips": [{"name": "a", "anchor": [1, 2], "keys": ["f_0"]},
        {"name": "b", "anchor": [4, 0], "keys": ["f_1", {"frame": "f_2", "flip": true}]}])");
    library = cLibraryOf(loaded);
    const rt::Library cpp = libraryOf(loaded);
    ASSERT_EQ(contents().pose_count, 6);
    for (const auto& [clip, key] : {std::pair(0, 0), std::pair(1, 0), std::pair(1, 1)}) {
        for (const bool flip : {false, true}) {
            const celw_pose* pose = celw_library_pose(library.get(), clip, key, flip);
            const celw_frame& frame = *pose->frame;
            const rt::Pose expected = cpp.pose(rt::ClipId{static_cast<quint32>(clip)}, key, flip);
            EXPECT_EQ(contents().poses[pose->index], pose);
            EXPECT_EQ(
                &frame,
                contents().frames[celw_find_frame(library.get(), std::string(expected.frameName()).c_str())]);
            EXPECT_EQ(pose->flipped != 0, expected.flipped());
            EXPECT_EQ((rt::Rect{frame.x, frame.y, frame.w, frame.h}), expected.source());
            EXPECT_EQ(pose->left, expected.destination(0, 0).x);
            EXPECT_EQ(pose->top, expected.destination(0, 0).y);
        }
    }
}

TEST_F(CApi, RefusesWrongIndexesAndNulls)
{
    EXPECT_EQ(clip("nope"), CELW_NONE);
    EXPECT_EQ(clip(nullptr), CELW_NONE);
    EXPECT_EQ(celw_player_pose(player.get()), nullptr);
    for (const int wrong : {-2, 99}) {
        EXPECT_EQ(celw_find_state(library.get(), wrong, "idle"), CELW_NONE);
        EXPECT_EQ(celw_library_pose(library.get(), wrong, 0, false), nullptr);
        EXPECT_EQ(celw_library_pose(library.get(), 0, wrong, false), nullptr);
        EXPECT_EQ(celw_machine_create(library.get(), wrong), nullptr);
        EXPECT_EQ(celw_crowd_create(library.get(), wrong, 1), nullptr);
        EXPECT_EQ(celw_crowd_pose(crowd.get(), wrong), nullptr);
        EXPECT_FALSE(celw_player_play(player.get(), wrong, nullptr, nullptr));
        EXPECT_FALSE(celw_machine_set(machine.get(), wrong, 1));
        EXPECT_FALSE(celw_machine_set_variant(machine.get(), wrong));
        EXPECT_FALSE(celw_machine_jump_to(machine.get(), wrong, nullptr, nullptr));
        EXPECT_FALSE(celw_crowd_set(crowd.get(), wrong, 0, 1));
        EXPECT_FALSE(celw_crowd_remove(crowd.get(), wrong));
    }
    EXPECT_FALSE(celw_crowd_resize(crowd.get(), -1));
    EXPECT_FALSE(celw_machine_restore(machine.get(), nullptr, celw_machine_save(machine.get(), nullptr, 0)));
    EXPECT_FALSE(celw_machine_reload(machine.get(), nullptr));
    EXPECT_EQ(celw_machine_state(nullptr), CELW_NONE);
    EXPECT_EQ(celw_machine_save(nullptr, nullptr, 0), 0U);
    EXPECT_EQ(celw_crowd_size(nullptr), 0);
}

TEST_F(CApi, APlayerSeeksPausesAndRollsBack)
{
    celw_player_play(player.get(), clip("run"), nullptr, nullptr);
    celw_player_update(player.get(), 0, note, &notices);
    EXPECT_EQ(notices.take(), "event:step") << "it waited for a callback";

    celw_player_seek(player.get(), 0.15);
    std::vector<char> saved(celw_player_save(player.get(), nullptr, 0));
    celw_player_save(player.get(), saved.data(), saved.size());
    celw_player_seek_key(player.get(), 3);
    celw_player_set_paused(player.get(), true);
    celw_player_update(player.get(), 1, note, &notices);
    EXPECT_DOUBLE_EQ(celw_player_position(player.get()), 0.3);

    ASSERT_TRUE(celw_player_restore(player.get(), saved.data(), saved.size()));
    EXPECT_FALSE(celw_player_paused(player.get()));
    celw_player_update(player.get(), 0.05, note, &notices);
    EXPECT_EQ(notices.take(), "event:step");
    EXPECT_EQ(celw_player_pose(player.get()), celw_library_pose(library.get(), clip("run"), 2, false));
}

TEST_F(CApi, AMachineJumpsRollsBackAndResets)
{
    celw_machine_jump_to(machine.get(), state("attack"), note, &notices);
    EXPECT_EQ(notices.take(), "enter:attack");
    celw_machine_update(machine.get(), 0.125, nullptr, nullptr);
    std::array<char, 256> saved{};
    EXPECT_GT(celw_machine_save(machine.get(), saved.data(), 8), 8U);
    EXPECT_EQ(saved, (std::array<char, 256>{})) << "there was no room";
    const std::size_t size = celw_machine_save(machine.get(), saved.data(), saved.size());

    celw_machine_reset(machine.get());
    EXPECT_EQ(celw_machine_state(machine.get()), state("idle"));
    ASSERT_TRUE(celw_machine_restore(machine.get(), saved.data(), size));
    EXPECT_EQ(celw_machine_state(machine.get()), state("attack"));
    EXPECT_EQ(celw_machine_time(machine.get()), 0.125);
    EXPECT_EQ(celw_machine_position(machine.get()), 0.125);
    EXPECT_EQ(celw_machine_speed(machine.get()), 1);
    EXPECT_FALSE(celw_machine_at_end(machine.get()));
}

TEST_F(CApi, AMachineFacesAndTakesAVariant)
{
    library = cConformanceLibrary();
    const int rover = celw_find_machine(library.get(), "rover");
    machine.reset(celw_machine_create(library.get(), rover));
    celw_machine_face(machine.get(), -1, 0);
    celw_machine_start(machine.get(), nullptr, nullptr);
    EXPECT_EQ(celw_machine_direction(machine.get()), 2);
    EXPECT_EQ(celw_machine_pose(machine.get()), celw_library_pose(library.get(), clip("idle"), 0, true));
    EXPECT_FALSE(celw_machine_flip(machine.get()));

    EXPECT_EQ(celw_machine_variant(machine.get()), CELW_NONE);
    crowd.reset(celw_crowd_create(library.get(), rover, 1));
    celw_crowd_set_variant(crowd.get(), 0, celw_find_variant(library.get(), rover, "ghost"));
    celw_crowd_copy_to(crowd.get(), 0, machine.get());
    EXPECT_STREQ(contents().machines[rover]->variants[celw_machine_variant(machine.get())]->name, "ghost");
}

TEST_F(CApi, AnObserverIsToldWhy)
{
    const auto observe = [](const celw_verdict* verdict, void* lines) {
        if (verdict->kind == CELW_VERDICT_TAKEN && verdict->moment == CELW_MOMENT_BEFORE_TIME) {
            static_cast<QStringList*>(lines)->append(
                QString("rule %1 from %2").arg(verdict->rule).arg(celw_machine_state(verdict->machine)));
        }
    };
    celw_machine_start(machine.get(), nullptr, nullptr);
    celw_machine_observe(machine.get(), observe, &notices.list);
    celw_machine_set(machine.get(), parameter("vx"), 3);
    celw_machine_update(machine.get(), 0.01, nullptr, nullptr);
    EXPECT_EQ(notices.take(), "rule 4 from 0");
}

TEST_F(CApi, ACallbackMayDestroyTheLastOwnerOfTheData)
{
    celw_player_play(player.get(), clip("run"), nullptr, nullptr);
    library.reset();
    machine.reset();
    crowd.reset();
    std::pair context(&player, &notices);
    const auto destroy = [](const celw_notice* notice, void* user) {
        const auto [owner, list] = *static_cast<decltype(context)*>(user);
        owner->reset();
        note(notice, list);
    };
    celw_player_update(player.get(), 10, destroy, &context);
    EXPECT_EQ(notices.list.count("event:step"), 51);
    EXPECT_EQ(notices.list.count("loop"), 25);
}

TEST_F(CApi, ACrowdSaysWhichMemberANoticeIsFrom)
{
    celw_crowd_set(crowd.get(), 2, parameter("vx"), 3);
    celw_crowd_set_flip(crowd.get(), 2, true);
    celw_machine_jump_to(machine.get(), state("hurt"), nullptr, nullptr);
    ASSERT_TRUE(celw_crowd_copy_from(crowd.get(), 1, machine.get()));
    celw_crowd_update(crowd.get(), 0, note, &notices);
    EXPECT_EQ(notices.take(), "0/enter:idle 1/enter:hurt 1/event:hurt 2/enter:run 2/event:step");

    celw_crowd_update(crowd.get(), 0.1, nullptr, nullptr);
    ASSERT_TRUE(celw_crowd_remove(crowd.get(), 0));
    EXPECT_EQ(celw_crowd_size(crowd.get()), 2);
    EXPECT_EQ(celw_crowd_get(crowd.get(), 0, parameter("vx")), 3);
    EXPECT_EQ(celw_crowd_pose(crowd.get(), 0), celw_library_pose(library.get(), clip("run"), 1, true));

    machine.reset(celw_machine_create(rearranged().get(), hero));
    EXPECT_FALSE(celw_crowd_copy_to(crowd.get(), 0, machine.get()));
}

TEST_F(CApi, EverythingMovesOntoReloadedDataByName)
{
    celw_player_play(player.get(), clip("run"), nullptr, nullptr);
    celw_machine_set(machine.get(), parameter("vx"), 3);
    celw_crowd_set(crowd.get(), 1, parameter("vx"), 3);
    for (const double seconds : {0.0, 0.25}) {
        celw_player_update(player.get(), seconds, nullptr, nullptr);
        celw_machine_update(machine.get(), seconds, nullptr, nullptr);
        celw_crowd_update(crowd.get(), seconds, nullptr, nullptr);
    }
    library = rearranged();
    EXPECT_TRUE(celw_player_reload(player.get(), library.get()));
    EXPECT_TRUE(celw_machine_reload(machine.get(), library.get()));
    EXPECT_TRUE(celw_crowd_reload(crowd.get(), library.get()));
    const celw_pose* pose = celw_library_pose(library.get(), clip("run"), 2, false);
    EXPECT_EQ(celw_player_pose(player.get()), pose);
    EXPECT_EQ(celw_crowd_state(crowd.get(), 1), state("run"));

    const Owned<celw_library> other = cLibraryOf(projectWith(R"("clips": [{"name": "a", "keys": ["f_0"]}])"));
    EXPECT_FALSE(celw_player_reload(player.get(), other.get()));
    EXPECT_FALSE(celw_machine_reload(machine.get(), other.get()));
    EXPECT_FALSE(celw_crowd_reload(crowd.get(), other.get()));
    EXPECT_EQ(celw_player_pose(player.get()), nullptr);
    EXPECT_EQ(celw_machine_pose(machine.get()), pose);
    EXPECT_EQ(celw_crowd_pose(crowd.get(), 1), pose);
}

} // namespace
} // namespace cel::test
