// Crowds and single players beside what a game would write by hand. docs/runtime.md describes the method.
#include "bench.h"

#include "base/text.h"
#include "runtime/counted_new.inc"
#include "runtime_workload.h"
#include "support/fixtures.h"

#include <ctime>
#include <iostream>

namespace cel::bench {
namespace {

Clip clipOf(const QString& name, int keyCount, double fps, Wrap wrap, const QMap<int, QString>& events)
{
    Clip clip{.name = name, .pace = {Pace::Unit::Fps, fps}, .wrap = wrap};
    for (int index = 0; index < keyCount; ++index) {
        Key& key = clip.keys.emplace_back(Key{.frame = fill("f_%1", (index + keyCount) % 8)});
        if (events.contains(index))
            key.events.append({events[index]});
    }
    return clip;
}

/// The platformer machine, with four skins of four clips, each skin at a pace of its own.
rt::Library platformerLibrary()
{
    LoadedProject cases = test::open(test::repoPath("tests/conformance/cases.celw"));
    Machine machine = *findNamed(cases.project.machines, "platformer");
    QList<Clip> clips;
    for (std::uint32_t skin = 0; skin < skinCount; ++skin) {
        const QString suffix = skin == 0 ? QString() : QString::number(skin);
        clips += {clipOf("idle" + suffix, 4, 6 + skin, Wrap::Loop, {}),
                  clipOf("run" + suffix, 8, 12 + skin, Wrap::Loop, {{1, "step"}, {5, "step"}}),
                  clipOf("jump" + suffix, 3, 10 + skin, Wrap::Once, {{0, "jump"}}),
                  clipOf("fall" + suffix, 2, 8 + skin, Wrap::Loop, {})};
        Variant variant{.name = "skin" + suffix};
        for (const QString& state : namesOf(machine.states))
            variant.clips.insert(state, {state + suffix});
        machine.variants.append(variant);
    }
    cases.project.clips = clips;
    cases.project.machines = {machine};
    return test::libraryOf(cases);
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

struct Result {
    double baselineNs = 0; ///< For one sprite in one tick.
    double oursNs = 0;
    double ratio = 0;
    double allocationsPerUpdate = 0;
};

/// Both play the same ticks, in turns, so that they meet the same noise and end with the same checksum.
Result race(Contender& baseline, Contender& ours, std::size_t count)
{
    constexpr std::size_t rounds = 15;
    const std::size_t ticksInRound = std::max<std::size_t>(3'000'000 / count, 6);
    const std::size_t warmUpRounds = 1 + 120 / ticksInRound; // Until the sprites are spread over the states.
    std::mt19937 random(1);
    std::vector<std::vector<Input>> inputs(ticksInRound);
    const auto time = [&](Contender& contender) {
        const std::clock_t start = std::clock();
        for (const std::vector<Input>& ofTick : inputs)
            contender.playTick(ofTick);
        return 1e9 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
               static_cast<double>(ticksInRound * count);
    };

    std::vector<double> baselineNs;
    std::vector<double> oursNs;
    std::vector<double> ratios;
    long allocated = 0;
    for (std::size_t round = 0; round < warmUpRounds + rounds; ++round) {
        std::ranges::generate(inputs, [&] { return inputsOfOneTick(count, random); });
        const double theirs = time(baseline);
        const long before = allocations;
        const double mine = time(ours);
        allocated += allocations - before;
        if (round >= warmUpRounds) {
            baselineNs.push_back(theirs);
            oursNs.push_back(mine);
            ratios.push_back(mine / theirs);
        }
    }
    if (baseline.checksum(count) != ours.checksum(count)) {
        std::cerr << "The runtime and the baseline disagree, with " << count << " sprites.\n";
        std::exit(1);
    }
    return {medianOf(baselineNs), medianOf(oursNs), medianOf(ratios),
            static_cast<double>(allocated) / static_cast<double>((warmUpRounds + rounds) * ticksInRound)};
}

/// Returns the allocations of an update.
double raceCrowd(const rt::Library& library, std::size_t count, const std::string& suffix)
{
    HandSprites objects(library, count);
    CrowdSprites crowd(library, count);
    const Result result = race(objects, crowd, count);
    print("objects_ns" + suffix, result.baselineNs);
    print("crowd_ns" + suffix, result.oursNs);
    print("crowd_vs_objects" + suffix, result.ratio);
    if (suffix.empty()) {
        print("bytes_per_instance", static_cast<double>(crowd.memoryUsed()) / static_cast<double>(count));
        std::cout << "objects_checksum: " << objects.checksum(count)
                  << "\ncrowd_checksum: " << crowd.checksum(count) << '\n';
    }
    return result.allocationsPerUpdate;
}

double racePlayers(const rt::Library& library, std::size_t count, const std::string& suffix)
{
    HandAnimators objects(library, count);
    Players players(library, count);
    const Result result = race(objects, players, count);
    print("objects_playback_ns" + suffix, result.baselineNs);
    print("player_ns" + suffix, result.oursNs);
    print("player_vs_objects" + suffix, result.ratio);
    return result.allocationsPerUpdate;
}

void runtime()
{
    const rt::Library library = platformerLibrary();
    double mostAllocations = 0;
    for (const auto& [count, suffix] : {std::pair{100'000U, ""}, {10'000U, "_10k"}, {1'000'000U, "_1m"}}) {
        mostAllocations = std::max(mostAllocations, raceCrowd(library, count, suffix));
        mostAllocations = std::max(mostAllocations, racePlayers(library, count, suffix));
    }
    print("allocations_per_update", mostAllocations);
    print("machine_bytes", static_cast<double>(library.machines().front().instanceSize));
    print("player_bytes", sizeof(rt::Player));
}

[[maybe_unused]] const bool registered = registerBenchmark("runtime", runtime);

} // namespace
} // namespace cel::bench
