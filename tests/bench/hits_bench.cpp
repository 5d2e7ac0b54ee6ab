// What fighting costs a crowd: updating members that have boxes and motion, and striking at them.
#include "bench.h"

#include "support/fixtures.h"

#include <celwright/hits.hpp>

#include <ctime>
#include <random>

namespace cel::bench {
namespace {

constexpr std::size_t members = 10'000;
constexpr int ticks = 1200;
constexpr rt::Flicks fightTick = rt::toFlicks(1.0 / 60);

template <class Work>
double nanosecondsOf(const Work& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1e9 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The sample's slimes, spread over a square of 2,000 pixels, with the fox attacking in its middle.
struct Horde {
    explicit Horde(const LoadedProject& project) : library(test::libraryOf(project))
    {
        std::uniform_real_distribution<float> coordinate(-1000, 1000);
        for (rt::Vec2& place : places)
            place = {coordinate(random), coordinate(random)};
    }

    void playTick()
    {
        for (std::size_t count = 0; count < members / 100; ++count)
            slimes.fire(random() % members, hop);
        fox.fire("attack");
        fox.update(fightTick);
        updateNs += nanosecondsOf([&] { slimes.update(fightTick); });
        if (!fox.pose().boxes().find(rt::hitBoxName))
            return;
        hitsNs += nanosecondsOf([&] { hits += rt::findHits({fox, {}}, {slimes, places}, struck); });
        ++activeTicks;
    }

    rt::Library library;
    rt::Machine fox{library, "hero"};
    rt::Crowd slimes{library, "slime", members};
    rt::ParameterId hop = slimes.findParameter("hop");
    std::mt19937 random{1};
    std::vector<rt::Vec2> places{members};
    std::vector<rt::HitMemory> struck{members};
    double updateNs = 0;
    double hitsNs = 0;
    std::size_t hits = 0;
    int activeTicks = 0;
};

LoadedProject withoutCombat(LoadedProject loaded)
{
    for (Clip& clip : loaded.project.clips) {
        clip.boxes.clear();
        for (Key& key : clip.keys) {
            key.boxes.clear();
            key.move = {};
        }
    }
    return loaded;
}

void hits()
{
    const LoadedProject sample = test::open(test::repoPath("resources/samples/hero/hero.celw"));
    Horde fighting(sample);
    Horde plain(withoutCombat(sample));
    for (int played = 0; played < ticks; ++played) {
        fighting.playTick();
        plain.playTick();
    }
    print("update_ns", fighting.updateNs / ticks / members);
    print("update_vs_plain", fighting.updateNs / plain.updateNs);
    print("find_hits_ns", fighting.hitsNs / fighting.activeTicks / members);
    print("hits", static_cast<double>(fighting.hits));
}

[[maybe_unused]] const bool isHitsRegistered = registerBenchmark("hits", hits);

} // namespace
} // namespace cel::bench
