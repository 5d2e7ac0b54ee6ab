// What games do without thinking. These are macros wherever Xlib has been included.
#define Bool int // NOLINT(readability-identifier-naming)
#define False 0  // NOLINT(readability-identifier-naming)
#define None 0L  // NOLINT(readability-identifier-naming)
#include <celwright/celwright.hpp>
#if !defined(Bool) || !defined(False) || !defined(None)
#error "The header must leave them as they were."
#endif
#undef Bool
#undef False
#undef None

#include "support/gtest.h"

#include <cmath>

namespace cel::test {
namespace {

TEST(Misuse, NotANumberFiresNoTriggerAndNullIsNoSink)
{
    rt::Machine fighter(conformanceLibrary(), "fighter");
    fighter.set("attack", std::nan(""));
    fighter.update(0.01, nullptr);
    EXPECT_EQ(fighter.stateName(), "idle");
}

TEST(Misuse, ACrowdsNoticesMayBeQueued)
{
    rt::Crowd crowd(conformanceLibrary(), "fighter", 2);
    crowd.edit(1, [](rt::MachineView one) { one.jumpTo("hurt"); });
    std::vector<rt::CrowdNotice> queue;
    crowd.update(0.0, [&](const rt::CrowdNotice& it) {
        if (it.notice.kind == rt::Notice::Kind::Enter)
            queue.push_back(it);
    });
    ASSERT_EQ(queue.size(), 2);
    EXPECT_EQ(queue[0].notice.name, "idle");
    EXPECT_EQ(queue[1].notice.name, "hurt");
}

TEST(Misuse, ACrowdKeepsItsShapeWhileAMemberIsEdited)
{
    rt::Crowd crowd(conformanceLibrary(), "fighter", 3);
    crowd.edit(0, [&](rt::MachineView) {
        EXPECT_FALSE(crowd.remove(0) || crowd.resize(1) || crowd.reload(conformanceLibrary()));
    });
    EXPECT_TRUE(crowd.remove(0));
    EXPECT_EQ(crowd.size(), 2);
}

} // namespace
} // namespace cel::test
