#include "support/gtest.h"

namespace cel::test {
namespace {

using namespace std::chrono_literals;

static_assert(std::is_trivially_copyable_v<rt::Player>);

class PlayerTest : public testing::Test {
protected:
    const rt::Library& library = conformanceLibrary();
    rt::Player player{library};
    Notices notices;
};

TEST_F(PlayerTest, PausingInAHandlerFiresTheEventOnce)
{
    player.play("loop", notices);
    player.update(100ms, [&](const rt::Notice& notice) {
        notices(notice);
        player.pause();
    });
    player.update(500ms, notices);
    EXPECT_EQ(player.key(), 1U);
    player.resume();
    player.update(99ms, notices);
    EXPECT_EQ(notices.take(), "event:e0 event:e1");
}

TEST_F(PlayerTest, AFinishHandlerCanPlayAnotherClipFromItsStart)
{
    rt::Callbacks callbacks;
    callbacks.onEvent = std::ref(notices);
    callbacks.onFinish = [&](const rt::Notice& notice) {
        EXPECT_TRUE(player.finished());
        EXPECT_EQ(notice.clip, library.findClip("one-once"));
        player.play("loop", callbacks);
    };
    player.play("one-once", callbacks);
    player.update(170ms, callbacks);
    EXPECT_EQ(notices.take(), "event:e0 event:e0");
    EXPECT_EQ(player.clipName(), "loop");
    EXPECT_EQ(player.position(), 0ms);
}

TEST_F(PlayerTest, AnEmptyFunctionOrANullPointerIsNoSink)
{
    void (*const pointer)(const rt::Notice&) = nullptr;
    player.play("loop", pointer);
    player.play("loop", std::function<void(const rt::Notice&)>());
    player.update(0ms, std::function<void(const rt::Notice&)>(std::ref(notices)));
    EXPECT_EQ(notices.take(), "event:e0");
}

TEST_F(PlayerTest, TheStateIsFinalBeforeEvenVeryManyNotices)
{
    player.play("loop", notices);
    int count = 0;
    player.update(40s + 250ms, [&](const rt::Notice&) {
        EXPECT_EQ(player.position(), 250ms);
        ++count;
    });
    EXPECT_EQ(count, 100 * 5 + 2);
}

TEST_F(PlayerTest, SeekingIsClampedAndSilent)
{
    player.play("once");
    player.seek(250ms);
    EXPECT_EQ(player.key(), 2U);
    player.seekToKey(99);
    EXPECT_EQ(player.position(), 300ms);
    player.seek(-4.0);
    EXPECT_EQ(player.key(), 0U);
    player.seek(1h);
    player.update(0ms, notices);
    EXPECT_EQ(notices.take(), "");
    EXPECT_FALSE(player.finished());
    player.update(1ms, notices);
    EXPECT_EQ(notices.take(), "finish");
}

TEST_F(PlayerTest, PlayWithNoSinkLeavesItsEventsToTheNextUpdate)
{
    player.play("loop");
    player.update(1ms, notices);
    player.update(1ms, notices);
    EXPECT_EQ(notices.take(), "event:e0");
}

TEST_F(PlayerTest, AnHourAt12FpsIsExactly5400Laps)
{
    const rt::Library eight = libraryOf(projectWith(
        R"("clips": [{"name": "c", "keys": ["f_0","f_1","f_2","f_3","f_4","f_5","f_6","f_7"]}])"));
    for (const auto step : {1ms, 7ms, 33ms}) {
        rt::Player hour(eight);
        hour.play("c");
        int laps = 0;
        for (std::chrono::milliseconds left = 1h; left > 0ms; left -= step)
            hour.update(std::min(step, left), [&](const rt::Notice&) { ++laps; });
        EXPECT_EQ(laps, 5400);
        EXPECT_EQ(hour.position(), 0ms);
    }
}

TEST_F(PlayerTest, OverflowStillLandsExactlyInEitherDirection)
{
    for (const double speed : {100.0, -100.0}) {
        player.setSpeed(speed);
        player.play("intro");
        rt::Player stepwise = player;
        player.update(60s + 3ms, notices);
        EXPECT_EQ(notices.list.count("loop"), 1000);
        EXPECT_EQ(notices.list.last(), "overflow");
        notices.take();
        for (int i = 0; i < 60003; ++i)
            stepwise.update(1ms);
        EXPECT_EQ(player.position(), stepwise.position());
        EXPECT_EQ(player.key(), stepwise.key());
    }
}

TEST_F(PlayerTest, OddStepsAndSpeedsAreTamed)
{
    EXPECT_EQ(rt::toFlicks(-1), 0ms);
    EXPECT_EQ(rt::toFlicks(std::nan("")), 0ms);
    EXPECT_EQ(rt::toFlicks(1e30), 24h);
    EXPECT_EQ(rt::toFlicks(1.0 / 60).count(), 11'760'000);
    player.setSpeed(1e9);
    EXPECT_EQ(player.speed(), 100);
    player.setSpeed(0.12349);
    EXPECT_EQ(player.speed(), 0.123);
    player.setSpeed(std::nan(""));
    EXPECT_EQ(player.speed(), 0);
}

TEST_F(PlayerTest, UnknownClipsAndEmptyPlayersAreHarmless)
{
    player.update(1s, notices);
    EXPECT_FALSE(player.pose());
    EXPECT_TRUE(player.pose().boxes().empty());
    EXPECT_TRUE(player.play("run"));
    EXPECT_FALSE(player.play("nothing"));
    EXPECT_EQ(player.clipName(), "run");
    EXPECT_FALSE(rt::Player().play("run"));
}

TEST_F(PlayerTest, NoticesCarryTheirClipKeyAndValue)
{
    player.play("geometry");
    std::vector<rt::Notice> seen;
    player.update(250ms, [&](const rt::Notice& notice) { seen.push_back(notice); });
    ASSERT_EQ(seen.size(), 1U);
    EXPECT_EQ(seen[0].event, library.findEvent("damage"));
    EXPECT_EQ(seen[0].value.number, 2);
    EXPECT_EQ(seen[0].clip, player.clip());
    EXPECT_EQ(seen[0].key, 1U);
}

TEST_F(PlayerTest, AFlippedKeyOnAFlippedSpriteIsNotFlipped)
{
    const rt::Library flipped = libraryOf(projectWith(
        R"("clips": [{"name": "c", "keys": [{"frame": "f_0", "flip": true, "points": {"p": [4, 3, -90.5]}}]}])"));
    const rt::Pose keyOnly = flipped.pose(rt::ClipId{0}, 0);
    const rt::Pose both = flipped.pose(rt::ClipId{0}, 0, true);
    EXPECT_TRUE(keyOnly.flipped());
    EXPECT_EQ(keyOnly.points().find("p")->x, -2);
    EXPECT_EQ(keyOnly.points()[0].angle, 270.5F);
    EXPECT_FALSE(both.flipped());
    EXPECT_EQ(both.points()[0].x, 2);
    EXPECT_EQ(both.points()[0].angle, 269.5F);
}

} // namespace
} // namespace cel::test
