#include "support/gtest.h"

#include <QProcess>

namespace cel::test {
namespace {

/// The exit status, and all that it printed.
std::pair<int, QString> runTest(const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(CELWRIGHT_PROGRAM, QStringList{"test"} + arguments);
    EXPECT_TRUE(process.waitForFinished() && process.exitStatus() == QProcess::NormalExit);
    return {process.exitCode(), process.readAll()};
}

TEST(TestCommand, ShowsTheFirstTickThatDiffersAndUpdateAcceptsIt)
{
    const Sandbox sandbox;
    const QString project = sandbox.copySample();
    EXPECT_EQ(runTest({project}).first, 0);

    const QByteArray changed = contentsOf(project).replace("abs(vx) > 0.1", "vx > 0.1");
    sandbox.write("hero.celw", changed);
    const auto [status, output] = runTest({project});
    EXPECT_EQ(status, 1);
    EXPECT_TRUE(output.contains("FAILED   hero/run and stop: first differs at tick 30\n           state: "
                                "expected \"run\", got \"idle\""))
        << output.toStdString();
    EXPECT_EQ(contentsOf(project), changed);

    EXPECT_EQ(runTest({project, "--update"}).first, 0);
    EXPECT_EQ(runTest({project}).first, 0);
    EXPECT_FALSE(contentsOf(project).contains("\"hash\""));
}

TEST(TestCommand, NoticesAChangedBoxAndNamesAScenarioThatCannotBePlayed)
{
    const Sandbox sandbox;
    const QString project = sandbox.copySample();
    const QByteArray original = contentsOf(project);
    sandbox.write("hero.celw", QByteArray(original).replace("[43, 3, 18, 22]", "[43, 3, 19, 22]"));
    EXPECT_TRUE(runTest({project}).second.contains("boxes: expected"));

    sandbox.write("hero.celw", QByteArray(original).replace(R"("fire": ["hit"])", R"("fire": ["hot"])"));
    const auto [status, output] = runTest({project, "--update"});
    EXPECT_EQ(status, 1);
    EXPECT_TRUE(output.contains(R"(scenario "hit twice": unknown parameter "hot"; did you mean "hit"?)"))
        << output.toStdString();
}

} // namespace
} // namespace cel::test
