// 100,000 sprites of the sample at 60 Hz, each at its own point in its clip, with notices delivered.
#include "bench.h"

#include "support/fixtures.h"

#include <benchmark/benchmark.h>

#include <random>

namespace cel::bench {
namespace {

constexpr std::size_t crowd = 100'000;
constexpr std::size_t changedEachTick = crowd / 50;
constexpr rt::Flicks tick = rt::toFlicks(1.0 / 60);

struct NoticeCounter {
    long count = 0;
    void operator()(const rt::Notice& /*notice*/) { benchmark::DoNotOptimize(++count); }
};

double timePlayers(const rt::Library& library)
{
    std::mt19937 random(1);
    std::vector players(crowd, rt::Player(library));
    for (rt::Player& player : players) {
        player.play(std::array{"idle", "run", "slime", "coin"}[random() % 4]);
        player.update(tick * (random() % 60));
    }
    NoticeCounter notices;
    return nanosecondsOf([&] {
        for (rt::Player& player : players)
            player.update(tick, notices);
    });
}

double timeMachines(const rt::Library& library, std::size_t size)
{
    std::mt19937 random(1);
    std::vector<std::byte> pool(crowd * size);
    const rt::MachineView hero(library, library.findMachine("hero"), pool);
    const rt::ParameterId onGround = hero.findParameter("onGround");
    const rt::ParameterId vx = hero.findParameter("vx");
    const rt::ParameterId vy = hero.findParameter("vy");
    const auto steer = [&](rt::MachineView instance) {
        const auto bits = random();
        instance.set(onGround, (bits & 3U) != 0 ? 1 : 0);
        instance.set(vx, (bits & 4U) != 0 ? 3 : 0);
        instance.set(vy, (bits & 8U) != 0 ? 1 : -1);
    };
    for (std::size_t offset = 0; offset < pool.size(); offset += size) {
        rt::MachineView instance = hero.at(&pool[offset]);
        instance.reset();
        steer(instance);
        instance.update(tick * (random() % 60));
    }
    NoticeCounter notices;
    return nanosecondsOf([&] {
        for (std::size_t i = 0; i < changedEachTick; ++i)
            steer(hero.at(&pool[random() % crowd * size]));
        for (std::size_t offset = 0; offset < pool.size(); offset += size)
            hero.at(&pool[offset]).update(tick, notices);
    });
}

void runtime()
{
    const rt::Library library = test::libraryOf(test::open(test::samplePath()));
    const std::size_t size = library.machines()[library.findMachine("hero").index].instanceSize;
    print("player_ns", timePlayers(library) / crowd);
    print("player_bytes", sizeof(rt::Player));
    print("machine_ns", timeMachines(library, size) / crowd);
    print("machine_bytes", static_cast<double>(size));
}

[[maybe_unused]] const bool registered = registerBenchmark("runtime", runtime);

} // namespace
} // namespace cel::bench
