// Saving instances, and moving them onto other data.
#include "support/gtest.h"

namespace cel::test {
namespace {

using namespace std::chrono_literals;

/// Like parts of the conformance cases, but in another order, at half the pace, and with parts gone.
rt::Library editedLibrary()
{
    return libraryOf(projectWith(R"(
        "clips": [{"name": "other", "keys": ["f_7"]},
                  {"name": "once", "fps": 5, "wrap": "once", "keys": ["f_0", "f_1", "f_2", {"frame": "f_3", "events": ["late"]}]},
                  {"name": "loop", "fps": 5, "keys": ["f_0", "f_1", {"frame": "f_2", "events": ["new"]}, "f_3"]}],
        "machines": [
          {"name": "enemy", "states": [{"name": "walk", "clip": "other"}],
           "variants": [{"name": "imp"}, {"name": "giant", "clips": {"walk": "loop"}}]},
          {"name": "fighter",
           "parameters": [{"name": "attack", "type": "trigger", "bufferMs": 150}, {"name": "mana", "type": "int", "default": 9},
                          {"name": "hp", "type": "float"}],
           "states": [{"name": "idle", "clip": "other"}, {"name": "attack", "clip": "once"}]}])"));
}

class Reload : public testing::Test {
protected:
    const rt::Library& old = conformanceLibrary();
    const rt::Library edited = editedLibrary();
    Notices notices;
};

TEST_F(Reload, APlayerKeepsItsClipPhaseAndSettings)
{
    rt::Player player(old);
    player.play("loop");
    player.setFlip(true);
    player.update(150ms);
    ASSERT_TRUE(player.reload(edited));
    EXPECT_EQ(player.position(), 300ms);
    EXPECT_TRUE(player.pose().flipped());
    player.update(100ms, notices);
    EXPECT_EQ(notices.take(), "event:new");
}

TEST_F(Reload, AFinishedPlayerStaysSoAndAClipThatIsGoneStops)
{
    rt::Player player(old);
    player.play("once");
    player.update(1s);
    ASSERT_TRUE(player.reload(edited));
    player.update(1s, notices);
    EXPECT_TRUE(player.finished());
    EXPECT_EQ(notices.take(), "");

    player.play("other");
    EXPECT_FALSE(player.reload(old));
    player.update(1s);
    EXPECT_FALSE(player.pose());
    EXPECT_TRUE(player.play("run"));
}

TEST_F(Reload, AMachineKeepsItsStateParametersAndTriggersByName)
{
    rt::Machine fighter(old, "fighter");
    fighter.set("hp", 2);
    fighter.fire("attack");
    fighter.update(150ms);
    fighter.fire("attack");
    fighter.update(100ms);
    ASSERT_TRUE(fighter.reload(edited));
    EXPECT_EQ(fighter.stateName(), "attack");
    EXPECT_EQ(fighter.position(), 500ms);
    EXPECT_EQ(fighter.time(), 250ms);
    EXPECT_EQ(fighter.get("hp"), 2);
    EXPECT_EQ(fighter.get("mana"), 9);
    fighter.update(49ms, notices);
    EXPECT_EQ(fighter.get("attack"), 1);
    fighter.update(51ms, notices);
    EXPECT_EQ(fighter.get("attack"), 0);
    EXPECT_EQ(notices.take(), "event:late");
}

TEST_F(Reload, AMachineWhoseStateIsGoneStartsAfresh)
{
    rt::Machine fighter(old, "fighter");
    fighter.jumpTo("hurt");
    EXPECT_FALSE(fighter.reload(edited));
    fighter.update(1ms, notices);
    EXPECT_EQ(notices.take(), "enter:idle");

    rt::Machine relay(old, "relay");
    EXPECT_FALSE(relay.reload(edited));
    EXPECT_FALSE(relay);
}

TEST_F(Reload, AMachineOrACrowdComesBackWithItsName)
{
    rt::Machine relay(old, "relay");
    rt::Crowd relays(old, "relay", 3);
    for (int times = 0; times < 2; ++times)
        EXPECT_FALSE(relay.reload(edited) || relays.reload(edited) || relay || relays);
    EXPECT_FALSE(relay.reload(old) || relays.reload(old));
    EXPECT_EQ(relay.id(), old.findMachine("relay"));
    EXPECT_EQ(relays.size(), 3);
}

TEST_F(Reload, AnInstanceIsAdoptedInPlace)
{
    std::array<std::byte, 256> bytes{};
    rt::MachineView before(old, old.findMachine("fighter"), bytes);
    rt::MachineView after(edited, edited.findMachine("fighter"), bytes);
    for (const auto& [state, becomes] : {std::pair{"attack", "attack"}, {"hurt", "idle"}}) {
        before.reset();
        before.jumpTo(state);
        EXPECT_EQ(after.adopt(before), std::string_view(state) == becomes);
        EXPECT_EQ(after.stateName(), becomes);
        EXPECT_EQ(after.get("mana"), 9);
    }
}

TEST_F(Reload, AViewOutlastsRollingBack)
{
    rt::Machine fighter(old, "fighter");
    const rt::Machine saved = fighter;
    rt::MachineView view = static_cast<rt::MachineView&>(fighter);
    fighter = saved;
    view.jumpTo("hurt");
    EXPECT_EQ(fighter.stateName(), "hurt");
}

TEST_F(Reload, TheSameDataChangesNoFuture)
{
    const rt::Library again = libraryOf(open(repoPath("tests/conformance/cases.celw")));
    for (const rt::MachineInfo& info : old.machines()) {
        rt::Machine kept(old, info.name);
        kept.set(rt::ParameterId{0}, -33);
        kept.update(333ms);
        rt::Machine moved = kept;
        EXPECT_TRUE(moved.reload(again));
        kept.update(777ms, notices);
        const QString future = notices.take();
        moved.update(777ms, notices);
        EXPECT_EQ(notices.take(), future) << info.name;
        EXPECT_TRUE(std::ranges::equal(kept.bytes(), moved.bytes())) << info.name;
    }
}

TEST_F(Reload, ACrowdKeepsEachVariantByName)
{
    rt::Crowd crowd(old, "enemy", 2);
    crowd.setVariant(1, crowd.findVariant("giant"));
    crowd.update(450ms);
    ASSERT_TRUE(crowd.reload(edited));
    EXPECT_EQ(crowd.pose(0).frameName(), "f_7");
    EXPECT_EQ(crowd.pose(1).frameName(), "f_2");
}

TEST_F(Reload, APlayersSavedBytesReplayTheSameFutureAndJunkIsRefused)
{
    rt::Player player(old);
    player.setSpeed(-1.5);
    player.play("pingpong");
    const auto saved = player.save();
    player.update(700ms, notices);
    const QString future = notices.take();

    rt::Player other(old);
    ASSERT_TRUE(other.restore(saved));
    other.update(700ms, notices);
    EXPECT_EQ(notices.take(), future);
    EXPECT_EQ(other.save(), player.save());

    auto beyondTheLap = saved;
    beyondTheLap[6] = std::byte{1};
    EXPECT_FALSE(other.restore(beyondTheLap));
    EXPECT_FALSE(other.restore(std::span(saved).first(8)));
    EXPECT_FALSE(rt::Player().restore(saved));
    EXPECT_EQ(other.save(), player.save());
}

} // namespace
} // namespace cel::test
