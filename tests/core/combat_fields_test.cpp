#include "support/gtest.h"

#include "celw/project_file.h"
#include "compile/compile.h"
#include "model/edits.h"
#include "model/machine_edits.h"
#include "simulate/controller.h"
#include "simulate/recording.h"
#include "simulate/saved_scenarios.h"

namespace cel::test {
namespace {

const QByteArray fighterMembers = R"*(
    "clips": [{"name": "idle", "keys": ["f_0"]},
              {"name": "lunge", "fps": 10, "wrap": "once", "windows": ["armor"], "properties": {"cost": 2},
               "points": {"tip": [1, 1]},
               "keys": [{"frame": "f_1", "move": [12, 0]}, {"frame": "f_2", "windows": ["cancel"], "events": ["puff"]}]}],
    "events": [{"name": "puff", "effect": "idle", "at": "tip"}],
    "machines": [{"name": "m", "parameters": [{"name": "vx", "type": "float"}, {"name": "go", "type": "trigger"}],
        "states": [{"name": "idle", "directions": {"x": "vx", "deadBand": 7.5, "clips": ["idle", "idle"]}},
                   {"name": "lunge", "exitNotice": true, "properties": {"kind": "heavy"}}],
        "rules": [{"from": "idle", "to": "lunge", "when": "go"}, {"from": "lunge", "to": "idle", "when": "during(cancel)"}],
        "scenarios": [{"name": "s", "rate": 20, "ticks": 8, "inputs": [{"tick": 1, "fire": ["go"]}, {"tick": 3, "freezeMs": 100}]}]}])*";

/// The errors of reading, compiling and replaying, with one piece of the text replaced.
QString errorsWith(const QByteArray& before, const QByteArray& after)
{
    LoadedProject loaded = projectWith(fighterMembers);
    QByteArray text = serializeProject(loaded.project, loaded.path);
    EXPECT_TRUE(text.contains(before)) << before.constData();
    Diagnostics found;
    const std::optional<Project> project = parseProject(text.replace(before, after), loaded.path, found);
    if (project)
        found.append(checkProject(*project, loaded.art, loaded.path));
    if (project && !found.hasErrors()) {
        loaded.project = *project;
        const Machine& machine = project->machines[0];
        found.append(
            replayScenario(machine, machine.scenarios[0], libraryOf(loaded), loaded.path).diagnostics);
    }
    return found.text(Severity::Error);
}

TEST(CombatFields, AWrongValueIsAnErrorWithItsPlace)
{
    struct Case {
        const char* before;
        const char* after;
        QStringList parts;
    };
    EXPECT_EQ(errorsWith("[12, 0]", "[-3.5, 2]"), "");
    for (const Case& it : QList<Case>{
             {"[12, 0]", "[12]", {"line ", R"(clip "lunge", key 0)", R"("move")", "[x, y]"}},
             {"[12, 0]", R"(["far", 0])", {"line ", R"(clip "lunge", key 0)", R"("move")"}},
             {"[12, 0]", "[1e30, 0]", {R"(clip "lunge", key 0, "move")", "beyond the limit"}},
             {R"(["cancel"])", "[3]", {"line ", R"(clip "lunge", key 1)", "not 3"}},
             {R"(["armor"])", "7", {"line ", R"(clip "lunge")", R"("windows")"}},
             {R"(["armor"])", R"([""])", {R"(clip "lunge", window "")", "no name"}},
             {"7.5", "90", {R"(state "idle", "directions")", "under 90 degrees, not 90"}},
             {"7.5", "-1", {R"(state "idle", "directions")", "not -1"}},
             {"7.5", R"("wide")", {"line ", R"(state "idle")", R"("deadBand")"}},
             {R"("effect": "idle")", R"("effect": "idl")", {R"(event "puff", "effect")", R"(mean "idle"?)"}},
             {R"("effect": "idle")", R"("effect": 1)", {"line ", R"(event "puff")", R"("effect")"}},
             {R"("exitNotice": true)",
              R"("exitNotice": "yes")",
              {"line ", R"(state "lunge")", R"("exitNotice")"}},
             {R"("heavy")", "[]", {"line ", R"(state "lunge")"}},
             {R"("freezeMs": 100)", R"("freezeMs": -1)", {R"(scenario "s")", R"("freezeMs")", "0 or more"}},
             {R"("freezeMs": 100)", R"("freezeMs": "long")", {"line ", R"(scenario "s")", R"("freezeMs")"}},
             {"during(cancel)", "during(parry)", {"rule 2, column 8", R"(no clip has a window "parry")"}},
             {"during(cancel)", "during(1)", {"rule 2, column 8", "a window's name belongs here"}}})
        EXPECT_TRUE(mentions(errorsWith(it.before, it.after), it.parts + QStringList{"test.celw"}))
            << it.after;
}

TEST(CombatFields, SurviveSaving)
{
    const LoadedProject loaded = projectWith(fighterMembers);
    const QByteArray saved = serializeProject(loaded.project, loaded.path);
    Diagnostics found;
    const Project project = parseProject(saved, loaded.path, found).value();
    EXPECT_EQ(found.text(), "");
    EXPECT_EQ(serializeProject(project, loaded.path), saved);

    const Clip& lunge = project.clips[1];
    EXPECT_EQ(lunge.windows.join(u' '), "armor");
    EXPECT_TRUE(lunge.properties == (QList<Property>{{"cost", 2.0}}));
    EXPECT_TRUE(lunge.keys[0].move == QPointF(12, 0));
    EXPECT_EQ(lunge.keys[1].windows.join(u' '), "cancel");
    EXPECT_EQ(project.events[0].effect, "idle");
    EXPECT_EQ(project.events[0].at, "tip");
    const Machine& machine = project.machines[0];
    EXPECT_EQ(machine.states[0].directions.deadBand, 7.5);
    EXPECT_TRUE(machine.states[1].exitNotice);
    EXPECT_TRUE(machine.states[1].properties == (QList<Property>{{"kind", QString("heavy")}}));
    EXPECT_EQ(machine.scenarios[0].inputs[1].freezeMs, 100);
}

TEST(CombatFields, RequiresListsExactlyThoseThatAreUsed)
{
    Project project = projectWith(fighterMembers).project;
    const auto saved = [&] { return QString(serializeProject(project, "/p.celw")); };
    EXPECT_TRUE(mentions(saved(), {R"("requires": ["deadBand", "exitNotice", "move", "windows"])"}));
    project.machines[0].states[0].directions.deadBand = 0;
    project.clips[1].keys[1].windows.clear();
    EXPECT_TRUE(mentions(saved(), {R"("requires": ["exitNotice", "move", "windows"])"}));
    project.machines[0].states[1].exitNotice = false;
    project.clips[1].windows.clear();
    project.clips[1].keys[0].move = {};
    EXPECT_FALSE(saved().contains("requires"));
    project.clips[1].stepped = true;
    EXPECT_TRUE(mentions(saved(), {R"("requires": ["move"])", R"("stepped": true)"}));
}

TEST(CombatFields, FollowARename)
{
    LoadedProject loaded = projectWith(fighterMembers);
    Project& project = loaded.project;
    const auto replay = [&] {
        const Machine& machine = project.machines.at(0);
        return replayScenario(machine, machine.scenarios[0], libraryOf(loaded));
    };
    const QStringList trace = replay().trace;
    EXPECT_TRUE(mentions(trace.join(u' '), {"exit:lunge"}));
    project.machines[0].scenarios[0].trace = trace;
    project.machines[0].variants = {{.name = "v", .clips = {{"lunge", {"lunge"}}}}};
    renameClip(project, project.clips[0].id, "rest");
    Machine& machine = project.machines[0];
    renameState(machine, machine.states[1].id, "thrust");
    renameParameter(machine, machine.parameters[1].id, "cancel");
    renameParameter(machine, machine.parameters[1].id, "press");
    EXPECT_EQ(project.events[0].effect, "rest");
    EXPECT_TRUE(machine.variants[0].clips.contains("thrust"));
    EXPECT_EQ(machine.rules[1].when, "during(cancel)");
    EXPECT_TRUE(replay().passes());
}

class StageMotion : public testing::Test {
protected:
    StageMotion() { compile(); }

    void compile()
    {
        history.setMachine(machine(), libraryOf(loaded));
        controller.setMachine(machine(), 32);
    }
    /// A lunge is entered in one of these ticks, and lasts two more.
    void play(int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            history.advance({controller.nextInput(history, 20)});
            controller.continueFrom(history);
        }
    }
    void lunge(QPointF move)
    {
        loaded.project.clips[1].keys[0].move = move;
        compile();
        play(1);
        controller.pressKey(Qt::Key_X);
        play(3);
    }
    [[nodiscard]] QPointF at(qint64 tick) const
    {
        return history.at(tick).body(controller.physics()).position;
    }
    [[nodiscard]] const Machine& machine() const { return loaded.project.machines.at(0); }

    LoadedProject loaded = projectWith(fighterMembers);
    History history;
    Controller controller;
};

TEST_F(StageMotion, AnEditOfTheMotionMovesTheWholeRun)
{
    lunge({12, 0});
    play(5);
    EXPECT_EQ(at(2).x(), 6);
    EXPECT_EQ(at(7).x(), 12);
    loaded.project.clips[1].keys[0].move = {-30, 0};
    compile();
    EXPECT_EQ(at(2).x(), -15);
    EXPECT_EQ(at(7).x(), -30);
}

TEST_F(StageMotion, ItCannotGoThroughTheFloor)
{
    lunge({0, 40});
    EXPECT_EQ(at(3).y(), 0);
}

TEST_F(StageMotion, ABodyThatItLiftsFallsAgain)
{
    lunge({0, -40});
    EXPECT_LT(at(3).y(), -30);
    play(20);
    EXPECT_EQ(at(22).y(), 0);
}

TEST_F(StageMotion, SeenFromAboveItGoesAnyWay)
{
    loaded.project.machines[0].playground.stage = Playground::Stage::TopDown;
    lunge({0, 40});
    EXPECT_EQ(at(3).y(), 40);
}

TEST_F(StageMotion, AReplayedScenarioMovesAndFreezes)
{
    replayInto(history, machine().scenarios[0], controller.physics());
    EXPECT_EQ(at(2).x(), 6);
    EXPECT_EQ(at(4).x(), 6);
    EXPECT_EQ(at(5).x(), 12);
    EXPECT_EQ(at(8).x(), 12);
    EXPECT_TRUE(recordScenario(history).inputs == machine().scenarios[0].inputs);
}

} // namespace
} // namespace cel::test
