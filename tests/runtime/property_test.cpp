#include "runtime/generators.h"

namespace cel::test {
namespace {

RC_GTEST_PROP(Player, CuttingTimeDifferentlyChangesNoKeyOrNotice, ())
{
    const rt::Library library = compileClipPreview({}, {}, anyClip("c"));
    rt::Player whole(library);
    rt::Player cut(library);
    Notices wholeNotices;
    Notices cutNotices;
    for (int leg = 0; leg < 4; ++leg) {
        const double speed = anyInt(0, 1) == 0 ? anyInt(-3, 3) : anyInt(-4000, 4000) / 1000.0;
        whole.setSpeed(speed);
        cut.setSpeed(speed);
        if (leg == 0) {
            whole.play(rt::ClipId{0}, wholeNotices);
            cut.play(rt::ClipId{0}, cutNotices);
        }
        rt::Flicks total{};
        for (int pieces = anyInt(1, 20); pieces > 0; --pieces) {
            const rt::Flicks step = anyStep();
            cut.update(step, cutNotices);
            total += step;
        }
        whole.update(total, wholeNotices);
        RC_ASSERT(whole.key() == cut.key());
        RC_ASSERT(whole.position().count() == cut.position().count());
        RC_ASSERT(whole.finished() == cut.finished());
        RC_ASSERT(wholeNotices.take().toStdString() == cutNotices.take().toStdString());
    }
}

RC_GTEST_PROP(Player, NothingHappensUntilItsQuietTimeIsUp, ())
{
    const rt::Library library = compileClipPreview({}, {}, anyClip("c"));
    rt::Player player(library);
    player.play(rt::ClipId{0});
    RC_ASSERT(player.quietTime().count() == 0);
    for (int leg = 0; leg < 8; ++leg) {
        player.setSpeed(anyInt(0, 1) == 0 ? anyInt(-3, 3) : anyInt(-4000, 4000) / 1000.0);
        player.update(anyStep());
        const rt::Flicks quiet = player.quietTime();
        if (quiet == rt::Flicks::zero())
            continue;
        Notices notices;
        const std::uint32_t key = player.key();
        player.update(quiet - rt::Flicks(1), notices);
        RC_ASSERT(player.key() == key && notices.take().isEmpty());
        if (quiet == rt::maxDuration)
            continue;
        player.update(rt::Flicks(1), notices);
        RC_ASSERT(player.key() != key || !notices.take().isEmpty());
    }
}

// An observer forces every settling, so this compares the shortcuts with the rules as they are written.
RC_GTEST_PROP(Machine, SkippedSettlingChangesNothing, ())
{
    const rt::Library library = anyInt(0, 2) == 0 ? conformanceLibrary() : anyLibrary();
    const rt::MachineId id{
        static_cast<std::uint32_t>(anyInt(0, static_cast<int>(library.machines().size()) - 1))};
    const auto parameterCount = static_cast<int>(library.machines()[id.index].parameters.size());
    rt::Machine quick(library, id);
    rt::Machine thorough(library, id);
    Notices quickNotices;
    Notices thoroughNotices;
    for (int tick = 0; tick < 60; ++tick) {
        if (parameterCount > 0 && anyInt(0, 3) == 0) {
            const rt::ParameterId parameter{static_cast<std::uint32_t>(anyInt(0, parameterCount - 1))};
            const int value = anyInt(-1, 2);
            quick.set(parameter, value);
            thorough.set(parameter, value);
        }
        if (anyInt(0, 9) == 0) {
            const rt::Flicks time = anyStep();
            quick.freeze(time);
            thorough.freeze(time);
        }
        const rt::Flicks step = anyStep() / (anyInt(0, 1) == 0 ? 1 : 5);
        quick.update(step, quickNotices);
        thorough.update(step, thoroughNotices, [](const rt::RuleVerdict&) {});
        RC_ASSERT(quickNotices.take().toStdString() == thoroughNotices.take().toStdString());
        RC_ASSERT(std::ranges::equal(quick.bytes(), thorough.bytes()));
        RC_ASSERT(quick.restore(thorough.bytes()));
    }
}

} // namespace
} // namespace cel::test
