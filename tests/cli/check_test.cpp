#include "support/gtest.h"

#include "base/json.h"

#include <QProcess>

namespace cel::test {
namespace {

/// The exit status and standard output of the real program.
std::pair<int, QByteArray> runIn(const Sandbox& sandbox, const QStringList& arguments)
{
    QProcess process;
    process.setWorkingDirectory(sandbox.path());
    process.start(CELWRIGHT_PROGRAM, arguments);
    EXPECT_TRUE(process.waitForFinished());
    return {process.exitCode(), process.readAllStandardOutput()};
}

TEST(CheckCommand, AWarningIsListedAsJsonAndStopsNothing)
{
    const Sandbox sandbox;
    sandbox.write("f.png", distinctPixels({4, 4}));
    sandbox.write("p.celw",
                  R"({"celwright": 1, "sources": [{"name": "f", "path": "f.png", "slice": {"strip": 1}}],
        "clips": [{"name": "a", "keys": ["f_0"]}],
        "machines": [{"name": "m", "states": [{"name": "a"}, {"name": "b", "clip": "a"}]}]})");
    sandbox.write("s.json", R"({"machine": "m", "ticks": 1})");
    const auto [status, out] = runIn(sandbox, {"check", "p.celw", "--json"});
    EXPECT_EQ(status, 0);
    EXPECT_TRUE(mentions(
        out,
        {R"("errors": 0)", R"("warnings": 1)",
         R"({"severity": "warning", "file": "p.celw", "place": "machine \"m\", state \"b\"", "message": "it is unreachable)"}));
    EXPECT_EQ(runIn(sandbox, {"export", "p.celw", "--format", "runtime"}).first, 0);
    EXPECT_EQ(runIn(sandbox, {"simulate", "p.celw", "s.json"}).first, 0);
}

TEST(CheckCommand, AProjectThatCannotBeOpenedStillGivesJson)
{
    const Sandbox sandbox;
    sandbox.write("p.celw", "{\n\"celwright\": }");
    const auto [status, out] = runIn(sandbox, {"check", "p.celw", "--json"});
    EXPECT_EQ(status, 1);
    Diagnostics diagnostics;
    EXPECT_TRUE(parseJson(out, {}, diagnostics)) << out.toStdString();
    EXPECT_TRUE(mentions(out, {R"("errors": 1)", R"("severity": "error")", "line 2"}));
}

} // namespace
} // namespace cel::test
