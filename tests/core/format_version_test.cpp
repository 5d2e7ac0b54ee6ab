#include "support/gtest.h"

#include "base/format_version.h"
#include "simulate/trace.h"

namespace cel::test {
namespace {

/// What a format at version 3 makes of a file.
QString migrated(const QByteArray& text)
{
    const std::array<Migration, 2> steps{
        [](Json& root) { root.add("second", true); },
        [](Json& root) { root.add("third", root.find(u"second") != nullptr); }};
    Diagnostics diagnostics;
    Json root = parseJson(text, "/p.celw", diagnostics).value();
    return migrate(root, steps, "/p.celw", diagnostics) ? QString(writeJson(root)) : diagnostics.text();
}

TEST(FormatVersion, AFileTakesTheStepsAfterItsOwnVersionInOrder)
{
    EXPECT_EQ(migrated("{}"), R"({"second": true, "third": true})");
    EXPECT_EQ(migrated(R"({"celwright": 1})"), R"({"celwright": 1, "second": true, "third": true})");
    EXPECT_EQ(migrated(R"({"celwright": 2})"), R"({"celwright": 2, "third": false})");
    EXPECT_EQ(migrated(R"({"celwright": 3})"), R"({"celwright": 3})");
}

TEST(FormatVersion, ANewerOrImpossibleOneIsRefusedByName)
{
    EXPECT_EQ(migrated(R"({"celwright": 4})"),
              "/p.celw: line 1: format version 4 is from a newer Celwright; this one reads up to version 3");
    for (const char* text : {R"({"celwright": 0})", R"({"celwright": 1.5})", R"({"celwright": "1"})"})
        EXPECT_TRUE(mentions(migrated(text), {"/p.celw: line 1: \"celwright\" must be"}));
}

TEST(FormatVersion, TheVersion1ScenariosStillGiveTheirTraces)
{
    const QString folder = repoPath("tests/fixtures/version1") + u'/';
    const rt::Library library = rt::Library::loadFile((folder + "hero.celb").toStdString());
    for (const char* name : {"machine", "clip"}) {
        Diagnostics diagnostics;
        const std::optional<Scenario> scenario = loadScenario(folder + name + ".json", library, diagnostics);
        ASSERT_EQ(diagnostics.text(), "");
        QByteArray trace;
        runScenario(*scenario, library, [&](const QByteArray& line) { trace += line; });
        EXPECT_EQ(trace, contentsOf(folder + name + ".trace"));
    }
}

TEST(FormatVersion, ANewerScenarioIsRefused)
{
    const Sandbox sandbox;
    Diagnostics diagnostics;
    const QString path = sandbox.write("s.json", QByteArray(R"({"celwright": 2, "plays": "run"})"));
    EXPECT_FALSE(loadScenario(path, conformanceLibrary(), diagnostics));
    EXPECT_TRUE(mentions(diagnostics.text(), {"s.json", "format version 2 is from a newer Celwright"}));
}

} // namespace
} // namespace cel::test
