#include "program_run.h"

namespace cel::test {
namespace {

TEST(InfoCommand, GivesEachAttacksFrameData)
{
    const Sandbox sandbox;
    sandbox.write("f.png", distinctPixels({4, 4}));
    sandbox.write("p.celw", R"({"celwright": 1, "tickRate": 30,
        "sources": [{"name": "f", "path": "f.png", "slice": {"strip": 1}}],
        "clips": [{"name": "idle", "keys": ["f_0"]}, {"name": "jab", "fps": 10, "wrap": "once", "keys": [
            {"frame": "f_0", "hold": 2}, {"frame": "f_0", "boxes": [{"name": "hit", "rect": [0, 0, 2, 2]}]},
            "f_0", {"frame": "f_0", "hold": 3, "windows": ["cancel"]}]}]})");
    const ProgramRun text = runProgramIn(sandbox.path(), {"info", "p.celw"});
    EXPECT_EQ(text.status, 0) << text.err.toStdString();
    EXPECT_TRUE(mentions(text.out, {"Attacks, in ticks at 30 Hz (1)",
                                    "jab  start-up 6, active 3, recovery 12, total 21, cancel 12–21"}));
    EXPECT_TRUE(mentions(
        runProgramIn(sandbox.path(), {"info", "p.celw", "--json"}).out,
        {R"("tickRate": 30)",
         R"({"clip": "jab", "startUp": 6, "active": 3, "recovery": 12, "total": 21, "cancel": [[12, 21]]})"}));
}

} // namespace
} // namespace cel::test
