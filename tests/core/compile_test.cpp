#include "support/gtest.h"

#include "celw/project_file.h"
#include "compile/compile.h"
#include "compile/condition.h"

namespace cel::test {
namespace {

QString problemsOf(const QByteArray& members)
{
    const LoadedProject loaded = projectWith(members);
    Diagnostics diagnostics;
    const rt::Library library = compileProject(loaded.project, loaded.art, "p.celw", diagnostics).library();
    EXPECT_TRUE(library) << "even a wrong project must give loadable data: " << library.error();
    return diagnostics.text();
}

QString clipProblems(const QByteArray& fields)
{
    return problemsOf(R"("clips": [{"name": "c", )" + fields + "}]");
}

QByteArray machineWith(const QByteArray& fields)
{
    return R"("clips": [{"name": "a", "keys": ["f_0"]}, {"name": "b", "keys": ["f_1"]}],
              "machines": [{"name": "m", )" +
           fields + "}]";
}

const QList<Parameter> parameters{{.name = "vx"}, {.name = "onGround", .type = ParameterType::Bool}};

QString conditionError(const QString& text)
{
    const CompiledCondition condition = compileCondition(text, parameters);
    return QString::number(condition.column) + ": " + condition.error;
}

bool holds(const QByteArray& condition)
{
    const rt::Library library = libraryOf(projectWith(machineWith(
        R"("parameters": [{"name": "vx", "type": "float", "default": -0.1}, {"name": "time", "type": "int", "default": 7},
                          {"name": "速さ", "type": "bool", "default": true}],
           "states": [{"name": "a"}, {"name": "b"}], "rules": [{"from": "a", "to": "b", "when": ")" +
        condition + "\"}]")));
    rt::Machine machine(library, "m");
    machine.start();
    return machine.stateName() == "b";
}

TEST(Compile, TheSampleHasNoProblems)
{
    const LoadedProject sample = open(samplePath());
    EXPECT_EQ(checkProject(sample.project, sample.art, sample.path).text(), "");
}

TEST(Compile, AWrongClipIsReportedWithItsPlace)
{
    EXPECT_EQ(clipProblems(R"("fps": 0, "keys": ["f_0", "f_1"])"),
              R"(p.celw: clip "c": fps must be above 0, not 0)");
    EXPECT_EQ(clipProblems(R"("keys": ["f_0", "f0"])"),
              R"(p.celw: clip "c", key 1: unknown frame "f0"; did you mean "f_0"?)");
    EXPECT_TRUE(mentions(clipProblems(R"("keys": [])"), {"no keys"}));
    EXPECT_TRUE(mentions(clipProblems(R"("fps": 2000, "keys": ["f_0"])"), {"key 0: it lasts 0.5 ms"}));
    EXPECT_TRUE(mentions(clipProblems(R"("keys": [{"frame": "f_0", "ms": -1}])"), {"at least 1 ms"}));
    EXPECT_TRUE(mentions(clipProblems(R"("keys": [{"frame": "f_0", "hold": 0}])"), {"hold must be above 0"}));
    EXPECT_TRUE(mentions(clipProblems(R"("fps": 1e-300, "keys": ["f_0"])"), {"longer than a day"}));
    EXPECT_TRUE(mentions(clipProblems(R"("ms": 25e6, "wrap": "pingpong", "keys": ["f_0", "f_1", "f_2"])"),
                         {"longer than a day"}));
    EXPECT_TRUE(
        mentions(clipProblems(R"("loopFrom": 1, "keys": ["f_0"])"), {"loopFrom must be a key from 0 to 0"}));
    EXPECT_TRUE(mentions(clipProblems(R"("anchor": [1e300, 0], "keys": ["f_0"])"), {"beyond the limit"}));
    EXPECT_TRUE(mentions(clipProblems(R"("boxes": [{"name": "b", "rect": [0, 0, -1, 1]}], "keys": ["f_0"])"),
                         {R"(box "b")"}));
    EXPECT_TRUE(mentions(clipProblems(R"("keys": ["f_0"]}, {"name": "c", "keys": ["f_0"])"), {"same name"}));
    EXPECT_TRUE(mentions(
        problemsOf(R"("tickRate": 0, "clips": [{"name": "c", "ticks": 1, "keys": ["f_0"]}])"), {"tickRate"}));
}

TEST(Compile, AWrongMachineIsReportedWithItsPlace)
{
    const auto ruleProblems = [](const QByteArray& rule) {
        return problemsOf(
            machineWith(R"("states": [{"name": "a", "group": "move"}], "rules": [)" + rule + "]"));
    };
    EXPECT_EQ(
        ruleProblems(R"({"from": "*", "to": "a", "when": "key >"})"),
        R"(p.celw: machine "m", rule 1, column 6 of "key >": a name or a number is missing at the end)");
    EXPECT_TRUE(mentions(ruleProblems(R"({"from": "mve", "to": "a"})"),
                         {R"("from": unknown state "mve"; did you mean "move"?)"}));
    EXPECT_TRUE(mentions(ruleProblems(R"({"from": "a", "to": "move"})"), {R"("to": unknown state "move")"}));
    EXPECT_TRUE(mentions(problemsOf(machineWith(R"("states": [])")), {"no states"}));
    EXPECT_TRUE(mentions(problemsOf(machineWith(R"("states": [{"name": "zzz"}])")),
                         {R"(state "zzz": unknown clip)"}));
    EXPECT_TRUE(mentions(problemsOf(machineWith(R"("states": [{"name": "a", "group": "a"}])")),
                         {"a group has the same name"}));
    EXPECT_TRUE(mentions(problemsOf(machineWith(R"("states": [{"name": "a", "speed": -1}])")),
                         {"speed must be from 0"}));
    EXPECT_TRUE(
        mentions(problemsOf(machineWith(R"("initial": "x", "states": [{"name": "a"}])")), {"initial"}));
}

TEST(Compile, WrongSpeedsDirectionsAndVariantsAreReportedWithTheirPlace)
{
    const auto errors = [](const QByteArray& state, const QByteArray& variants = {}) {
        const LoadedProject loaded = projectWith(machineWith(
            R"("parameters": [{"name": "vx", "type": "float"}, {"name": "on", "type": "bool"}], "states": [{"name": "a", )" +
            state + R"(}], "variants": [)" + variants + "]"));
        Diagnostics found;
        EXPECT_TRUE(compileProject(loaded.project, loaded.art, {}, found).library());
        return found.text(Severity::Error);
    };
    const QByteArray twoWays = R"("directions": {"x": "vx", "clips": ["a", "b"]})";
    EXPECT_EQ(errors(twoWays, R"({"name": "v", "clips": {"a": "b"}})"), "");
    const QList<std::pair<QString, QString>> cases{
        {errors(R"("speedParameter": "vz")"),
         R"(state "a", "speedParameter": unknown parameter "vz"; did you mean "vx"?)"},
        {errors(R"("speedParameter": "on")"), "an int or a float belongs here"},
        {errors(R"("directions": {"x": "vx", "clips": ["a"]})"), R"("directions": there must be 2, 4 or 8)"},
        {errors(R"("directions": {"x": "vx", "clips": ["a", "a", "a", "a"]})"), R"("y": no parameter)"},
        {errors(R"("directions": {"x": "vx", "clips": ["a", "zzz"]})"), R"(clip 2: unknown clip "zzz")"},
        {errors(twoWays, R"({"name": "v", "clips": {"a": []}})"), "state's 2 directions, not 0"},
        {errors(twoWays, R"({"name": "v", "clips": {"zzz": "a"}})"), R"(variant "v": unknown state "zzz")"},
        {errors(twoWays, R"({"name": "v", "clips": {"a": "zzz"}})"),
         R"(variant "v", state "a": unknown clip)"},
        {errors(twoWays, R"({"name": "v"}, {"name": "v"})"), "same name"},
        {errors(R"("speed": 1)", R"({"name": "v", "clips": {"a": ["a", "b"]}})"), "give one clip, not 2"},
        {problemsOf(R"("events": [{"name": "e", "volume": 2}])"),
         R"(event "e": volume must be from 0 to 1)"}};
    for (const auto& [found, expected] : cases)
        EXPECT_TRUE(mentions(found, {expected}));
}

TEST(Compile, ASoundIsRelativeToTheExportAndKeepsItsVolume)
{
    LoadedProject sample = open(samplePath());
    sample.project.events = {{.name = "step", .sound = samplePath("step.wav"), .volume = 0.25}};
    Diagnostics diagnostics;
    CompiledProject compiled = compileProject(sample.project, sample.art, sample.path, diagnostics);
    compiled.setFolder(samplePath("export/runtime"));
    const rt::Library library = compiled.library();
    const rt::EventInfo& step = library.events()[library.findEvent("step").index];
    EXPECT_EQ(step.sound, "../../step.wav");
    EXPECT_EQ(step.volume, 0.25F);
    EXPECT_EQ(library.events()[library.findEvent("swing").index].sound, "");
    EXPECT_FALSE(compiled.bytes().contains("samples"));
}

TEST(Compile, AFileNamesTheFeaturesThatItNeeds)
{
    const auto bytesOf = [](const LoadedProject& loaded) {
        Diagnostics diagnostics;
        return compileProject(loaded.project, loaded.art, loaded.path, diagnostics).bytes();
    };
    EXPECT_FALSE(bytesOf(projectWith(machineWith(R"("states": [{"name": "a"}])"))).contains("NEED"));
    const QByteArray cases = bytesOf(open(repoPath("tests/conformance/cases.celw")));
    for (const char* feature : {"speed-parameter", "keep-phase", "directions"}) {
        const QByteArray unknown = QByteArray(feature).toUpper();
        const QByteArray bytes = QByteArray(cases).replace(feature, unknown);
        EXPECT_TRUE(mentions(rt::Library::load(bytes.data(), bytes.size()).error().c_str(), {unknown}));
    }
}

TEST(Compile, AClipPreviewsWhateverIsWrongWithIt)
{
    const LoadedProject loaded =
        projectWith(R"("clips": [{"name": "c", "fps": 0, "keys": ["gone", "f_1"]}])");
    const rt::Library library = compileClipPreview(loaded.project, loaded.art, loaded.project.clips[0]);
    EXPECT_EQ(library.pose(rt::ClipId{0}, 1).frameName(), "f_1");
    EXPECT_TRUE(mentions(serializeProject(loaded.project, loaded.path), {"\"fps\": 0", "\"gone\""}));
}

TEST(Condition, FollowsThePrecedenceOfCAndComparesFloats)
{
    for (const char* truth :
         {"true || false && false", "!false == true", "1 < 2 == 3 < 4", "-vx == .1", "--vx < 0",
          "abs(-(vx)) >= 1e-1", "time == 7", "16777217 == 16777216", "速さ && key == 0", " "})
        EXPECT_TRUE(holds(truth)) << truth;
    for (const char* falsehood :
         {"(true || false) && false", "abs(vx) > 0.1", "atEnd", "vx != -0.1", "!(time <= 7)"})
        EXPECT_FALSE(holds(falsehood)) << falsehood;
}

TEST(Condition, ErrorsGiveTheColumnAndTheCure)
{
    EXPECT_EQ(conditionError("vx > 0 && onGrund"), R"(11: unknown name "onGrund"; did you mean "onGround"?)");
    EXPECT_EQ(conditionError("vx = 1"), R"(4: write "==" in place of "=")");
    EXPECT_EQ(conditionError("(vx > 1"), R"(1: this "(" is never closed)");
    EXPECT_TRUE(mentions(conditionError("abs(vx)"), {"1: \"abs(vx)\" is a number"}));
    EXPECT_TRUE(mentions(conditionError("!vx"), {"2: \"vx\" is a number"}));
    EXPECT_TRUE(mentions(conditionError("vx > onGround"), {"6: \"onGround\" is true or false"}));
    EXPECT_TRUE(mentions(conditionError("onGround == 1"), {"13: \"1\" is a number"}));
    EXPECT_TRUE(mentions(conditionError("0 < vx < 1"), {"8: comparisons cannot be chained"}));
    EXPECT_TRUE(mentions(conditionError("min(vx, 1) > 0"), {R"(1: there is no function "min")"}));
    EXPECT_EQ(conditionError("onGround && vx = 1"), R"(16: write "==" in place of "=")");
    for (const char* sum : {"vx * 2 > 1", "onGround && vx / 2 > 1", "vx > 1 + 1", "abs(vx - 1) > 0",
                            "!(vx % 2 == 0)", "vx -1 > 0 || onGround"})
        EXPECT_TRUE(mentions(conditionError(sum), {"no arithmetic"})) << sum;
    EXPECT_TRUE(mentions(conditionError("vx > 1x"), {"\"1x\" is not a number"}));
    EXPECT_TRUE(mentions(conditionError(QString(100000, u'(')), {"nested deeper"}));
}

TEST(Condition, TheDeepestAllowedFitsTheRuntimesStack)
{
    QByteArray condition = "true";
    while (compileCondition("false || true && true == (" + condition + ")", {}).error.isEmpty())
        condition = "false || true && true == (" + condition + ")";
    EXPECT_TRUE(holds(condition));
}

} // namespace
} // namespace cel::test
