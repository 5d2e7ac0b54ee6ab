#include "runtime/generators.h"

#include <random>
#include <thread>

namespace cel::test {
namespace {

using namespace std::chrono_literals;

/// What Crowd promises to equal, behind the same functions.
struct Singles {
    std::vector<rt::Machine> machines;

    [[nodiscard]] std::size_t size() const { return machines.size(); }
    void set(std::size_t i, rt::ParameterId parameter, double value) { machines[i].set(parameter, value); }
    void setFlip(std::size_t i, bool flip) { machines[i].setFlip(flip); }
    void setVariant(std::size_t i, rt::VariantId variant) { machines[i].setVariant(variant); }
    void edit(std::size_t i, rt::Sink<rt::MachineView> change) { change(machines[i]); }
    void inspect(std::size_t i, rt::Sink<rt::MachineView> read) const { read(machines[i]); }
    [[nodiscard]] rt::Pose pose(std::size_t i) const { return machines[i].pose(); }
    void remove(std::size_t i)
    {
        machines[i] = machines.back();
        machines.pop_back();
    }
    void update(rt::Flicks step, rt::CrowdSink sink)
    {
        for (std::size_t i = 0; i < size(); ++i)
            machines[i].update(step, [&](const rt::Notice& notice) { sink({i, notice}); });
    }
};

template <class Group>
void meddle(Group& group, std::minstd_rand& random)
{
    const std::size_t i = random() % group.size();
    const auto small = static_cast<std::uint32_t>(random() % 5);
    const double value = std::array{0.0, 0.0, 1.0, -1.0, 0.3, 80.0, 133.7}[random() % 7];
    switch (random() % 15) {
    case 0:
        group.setFlip(i, value != 0);
        break;
    case 1:
        group.setVariant(i, small == 2 ? rt::VariantId{} : rt::VariantId{small});
        break;
    case 2:
        group.edit(i, [&](rt::MachineView it) { it.jumpTo(rt::StateId{small}); });
        break;
    case 3:
        group.edit(i, [&](rt::MachineView it) { it.freeze(small * 40ms); });
        break;
    case 4:
        group.edit(i, [&](rt::MachineView it) {
            it.setSpeedScale(std::array{1.0, 1.0, 0.0, 0.7, 2.5}[small]);
        });
        break;
    case 5:
        group.edit(i, [&](rt::MachineView it) { it.setPhase(small / 4.0); });
        break;
    default:
        group.set(i, rt::ParameterId{small}, value);
    }
}

/// Everything that could be seen of a random run, in which the sink meddles too.
template <class Group>
std::vector<std::int64_t> history(Group group, unsigned seed, const std::vector<rt::Flicks>& steps)
{
    std::minstd_rand random(seed);
    std::vector<std::int64_t> seen;
    const auto record = [&](std::size_t i) {
        seen.insert(seen.end(), {group.pose(i).frame().index, group.pose(i).flipped()});
        group.inspect(i, [&](const rt::MachineView& it) {
            const std::string_view bytes(reinterpret_cast<const char*>(it.bytes().data()), it.bytes().size());
            seen.push_back(static_cast<std::int64_t>(std::hash<std::string_view>()(bytes)));
        });
    };
    for (const rt::Flicks step : steps) {
        for (std::size_t count = random() % (group.size() / 4 + 2); count > 0; --count)
            meddle(group, random);
        record(random() % group.size());
        if (group.size() > 1 && random() % 16 == 0)
            group.remove(random() % group.size());
        group.update(step, [&](const rt::CrowdNotice& it) {
            const rt::Notice& notice = it.notice;
            seen.insert(seen.end(), {static_cast<std::int64_t>(it.index), static_cast<int>(notice.kind),
                                     notice.event.index, notice.state.index, notice.clip.index, notice.key,
                                     notice.effect.index, notice.flip});
            if (random() % 4 == 0) {
                meddle(group, random);
                record(random() % group.size());
            }
        });
        for (std::size_t i = 0; i < group.size(); ++i)
            record(i);
    }
    return seen;
}

RC_GTEST_PROP(Crowd, GivesTheStatesAndNoticesOfSingleMachines, ())
{
    const rt::Library library = anyInt(0, 3) == 0 ? conformanceLibrary() : anyLibrary();
    const rt::MachineId id{
        static_cast<std::uint32_t>(anyInt(0, static_cast<int>(library.machines().size()) - 1))};
    // Some straddle a block, and a few a share.
    const int kind = anyInt(0, 39);
    const auto size = static_cast<std::size_t>(kind == 39 ? anyInt(2047, 2052)
                                               : kind < 4 ? anyInt(63, 70)
                                                          : anyInt(1, 6));
    const auto seed = static_cast<unsigned>(anyInt(1, 1'000'000));
    std::vector<rt::Flicks> steps(60);
    for (int tick = 0; tick < 60; ++tick)
        steps[tick] = tick % 20 == 19 ? 10 * anyStep() : anyStep() / (tick % 4 * 3 + 1);
    const bool same = history(rt::Crowd(library, id, size), seed, steps) ==
                      history(Singles{std::vector(size, rt::Machine(library, id))}, seed, steps);
    RC_ASSERT(same);
}

TEST(Crowd, KeepsExactTimeOverLongKeysAndLongUpdates)
{
    const rt::Library& library = conformanceLibrary();
    rt::Crowd crowd(library, "pacer", 1);
    rt::Machine single(library, "pacer");
    for (const double vx : {0.0, 0.5, 5.3, 80.0}) {
        crowd.set(0, crowd.findParameter("vx"), vx);
        single.set("vx", vx);
        for (int tick = 0; tick < 3000; ++tick) {
            const rt::Flicks step = tick == 2000 ? 24h : 17ms;
            crowd.update(step);
            single.update(step);
        }
        crowd.inspect(0, [&](const rt::MachineView& it) {
            EXPECT_TRUE(std::ranges::equal(it.bytes(), single.bytes())) << vx;
        });
    }
}

TEST(Crowd, ACopyIsASavedState)
{
    rt::Crowd crowd(conformanceLibrary(), "enemy", 2);
    crowd.update(150ms);
    const rt::Crowd saved = crowd;
    crowd.update(100ms);
    EXPECT_EQ(crowd.pose(1).frameName(), "f_2");
    EXPECT_EQ(crowd.pose(1).clip(), conformanceLibrary().findClip("loop"));
    EXPECT_EQ(crowd.pose(1).key(), 2U);
    crowd = saved;
    EXPECT_EQ(crowd.pose(1).frameName(), "f_1");
    EXPECT_LE(rt::Crowd(conformanceLibrary(), "platformer", 640).memoryUsed(), 640U * 64);
}

TEST(Crowd, OneThatWasMovedFromCanBeUsedAgain)
{
    std::vector<rt::Crowd> crowds(2, rt::Crowd(conformanceLibrary(), "pacer", 100));
    const rt::ParameterId vx = crowds[0].findParameter("vx");
    crowds[0].set(99, vx, 5);
    crowds[1] = std::move(crowds[0]);
    EXPECT_EQ(crowds[1].get(99, vx), 5);
    crowds[0].update(16ms);
    ASSERT_TRUE(crowds[0].resize(100));
    EXPECT_EQ(crowds[0].get(99, vx), 0);
}

TEST(Crowd, AFunctionThatTakesAViewByValueCanEdit)
{
    rt::Crowd crowd(conformanceLibrary(), "enemy", 2);
    void (*turn)(rt::MachineView) = [](rt::MachineView one) { one.setFlip(true); };
    EXPECT_TRUE(crowd.edit(1, turn) && crowd.edit(0, *turn));
    EXPECT_TRUE(crowd.pose(0).flipped() && crowd.pose(1).flipped());
}

TEST(Crowd, WhatCannotBeDoneIsRefused)
{
    rt::Crowd crowd(conformanceLibrary(), "enemy", 2);
    int notices = 0;
    crowd.update(0ms, [&](const rt::CrowdNotice& it) {
        ++notices;
        EXPECT_FALSE(crowd.remove(it.index) || crowd.resize(9) || crowd.reload(conformanceLibrary()));
        crowd.update(1s);
    });
    EXPECT_EQ(notices, 4);
    EXPECT_EQ(crowd.pose(0).frameName(), "f_0");
    EXPECT_FALSE(crowd.set(2, rt::ParameterId{0}, 1) || crowd.fire(0, rt::ParameterId{0}) || crowd.pose(2));

    rt::Crowd nothing(conformanceLibrary(), "nothing", 5);
    nothing.update(1s);
    EXPECT_FALSE(nothing || nothing.resize(1) || nothing.size() > 0);
}

TEST(Crowd, ThreadsShareOneLibrary)
{
    const std::vector<rt::Flicks> steps(100, 16ms);
    const auto play = [&](const rt::Library& library) {
        return history(rt::Crowd(library, "rover", 20), 1, steps);
    };
    const std::vector<std::int64_t> alone = play(conformanceLibrary());
    std::vector<std::thread> threads(4);
    for (std::thread& thread : threads)
        thread = std::thread([&, copy = conformanceLibrary()] { EXPECT_TRUE(play(copy) == alone); });
    for (std::thread& thread : threads)
        thread.join();
}

} // namespace
} // namespace cel::test
