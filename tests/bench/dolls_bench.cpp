// Paper dolls of six parts, a machine and five followers, beside as many single sprites.
#include "bench.h"

#include "runtime_workload.h"
#include "support/fixtures.h"

#include <ctime>

namespace cel::bench {
namespace {

constexpr std::size_t dollCount = 10'000;

rt::Library dollLibrary()
{
    LoadedProject loaded = test::open(test::repoPath("tests/bench/race/race.celw"));
    Character doll{.name = "doll", .parts = {{.name = "body", .machine = "hero"}}};
    for (int slot = 1; slot <= 5; ++slot) {
        Skin& skin = loaded.project.skins.emplace_back(Skin{.name = QString::number(slot)});
        for (int frame = 0; frame < 8; ++frame)
            skin.frames.insert(QString("f_%1").arg(frame), QString("f_%1").arg((frame + slot) % 8));
        doll.parts.append({.name = skin.name, .follows = "body", .skin = skin.name});
    }
    loaded.project.characters = {doll};
    return test::libraryOf(loaded);
}

std::uint64_t sumOfFrames(const rt::PlacedPoses& poses)
{
    std::uint64_t sum = 0;
    for (const rt::PlacedPose& placed : poses)
        sum += placed.pose.frame().index;
    return sum;
}

class CrowdDolls final : public Contender {
public:
    explicit CrowdDolls(const rt::Library& library) : m_crowd(library, "doll", dollCount) {}

    std::uint64_t playTick(std::span<const Input> inputs) override
    {
        for (const Input& input : inputs) {
            m_crowd.set(input.sprite, m_vx, input.vx);
            m_crowd.set(input.sprite, m_vy, input.vy);
            m_crowd.set(input.sprite, m_onGround, input.onGround);
        }
        std::uint64_t sum = 0;
        m_crowd.update(tick, [&](const rt::CrowdNotice& it) { sum += weightOf(it.notice); });
        for (std::size_t member = 0; member < dollCount; ++member)
            sum += sumOfFrames(m_crowd.poses(member));
        return sum;
    }

private:
    rt::CharacterCrowd m_crowd;
    rt::ParameterId m_vx = m_crowd.findParameter("vx");
    rt::ParameterId m_vy = m_crowd.findParameter("vy");
    rt::ParameterId m_onGround = m_crowd.findParameter("onGround");
};

class SingleDolls final : public Contender {
public:
    explicit SingleDolls(const rt::Library& library) : m_dolls(dollCount, rt::Character(library, "doll")) {}

    std::uint64_t playTick(std::span<const Input> inputs) override
    {
        for (const Input& input : inputs) {
            rt::Character& doll = m_dolls[input.sprite];
            doll.set(m_vx, input.vx);
            doll.set(m_vy, input.vy);
            doll.set(m_onGround, input.onGround);
        }
        std::uint64_t sum = 0;
        for (rt::Character& doll : m_dolls) {
            doll.update(tick, [&](const rt::Notice& notice) { sum += weightOf(notice); });
            sum += sumOfFrames(doll.poses());
        }
        return sum;
    }

private:
    std::vector<rt::Character> m_dolls;
    rt::ParameterId m_vx = m_dolls.front().findParameter("vx");
    rt::ParameterId m_vy = m_dolls.front().findParameter("vy");
    rt::ParameterId m_onGround = m_dolls.front().findParameter("onGround");
};

/// Both play the same ticks, in turns. The figures are medians of the rounds.
void compareWithSprites(const std::string& name, Contender&& dolls, Contender&& sprites)
{
    constexpr std::size_t rounds = 15;
    std::mt19937 random(1);
    std::vector<std::vector<Input>> inputs(200);
    const auto nanosecondsEach = [&](Contender& contender) {
        const std::clock_t start = std::clock();
        for (const std::vector<Input>& ofTick : inputs)
            contender.playTick(ofTick);
        return 1e9 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
               static_cast<double>(inputs.size() * dollCount);
    };
    std::vector<double> times;
    std::vector<double> ratios;
    for (std::size_t round = 0; round < rounds; ++round) {
        std::ranges::generate(inputs, [&] { return inputsOfOneTick(dollCount, random); });
        times.push_back(nanosecondsEach(dolls));
        ratios.push_back(times.back() / nanosecondsEach(sprites));
    }
    std::ranges::sort(times);
    std::ranges::sort(ratios);
    print(name + "_ns", times[rounds / 2]);
    print(name + "_vs_sprites", ratios[rounds / 2]);
}

void dolls()
{
    const rt::Library library = dollLibrary();
    const rt::Library plain = test::libraryOf(test::open(test::repoPath("tests/bench/race/race.celw")));
    compareWithSprites("crowd_of_dolls", CrowdDolls(library), CrowdSprites(plain, dollCount));
    compareWithSprites("single_dolls", SingleDolls(library), SingleMachines(plain, dollCount));
}

[[maybe_unused]] const bool isDollsRegistered = registerBenchmark("dolls", dolls);

} // namespace
} // namespace cel::bench
