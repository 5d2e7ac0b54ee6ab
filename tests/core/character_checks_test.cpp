#include "support/gtest.h"

#include "art/counterparts.h"
#include "celw/project_file.h"
#include "compile/compile.h"
#include "model/character_edits.h"
#include "model/edits.h"
#include "model/opponents.h"
#include "simulate/explanation.h"
#include "simulate/played_character.h"
#include "simulate/recording.h"
#include "simulate/saved_scenarios.h"
#include "simulate/stage_run.h"

namespace cel::test {
namespace {

class KnightProject : public testing::Test {
protected:
    QString problems() { return checkProject(project, loaded.art, {}).text(); }
    CharacterPart& part(qsizetype index) { return project.characters[1].parts[index]; }

    /// Stands, swings, runs and tries to swing again.
    void playKnight()
    {
        const Machine legs = project.machines[0];
        const QList<Character> characters{project.characters[1]};
        const QList<Machine> others = otherMachinesOnStageOf(legs, characters, project);
        Diagnostics diagnostics;
        run.setCompiled(legs, others,
                        compileMachinePreview(project, loaded.art, legs, diagnostics, others, characters),
                        characters);
        run.setStage(legs, others, 8, characters[0].id);
        run.restart(20);
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_Right, Qt::Key_X}) {
            run.player().pressKey(key);
            for (int tick = 0; tick < 5; ++tick)
                run.playTick(20);
        }
    }
    bool passes()
    {
        const Machine& legs = project.machines.at(0);
        return replayScenario(legs, legs.scenarios.at(0), libraryOf(loaded)).passes();
    }

    LoadedProject loaded = open(repoPath("tests/conformance/knight.celw"));
    Project& project = loaded.project;
    StageRun run;
};

TEST_F(KnightProject, HasNoProblemAndIsSavedWhole)
{
    EXPECT_EQ(problems(), "");
    const QByteArray saved = serializeProject(project, loaded.path);
    EXPECT_TRUE(mentions(saved, {R"("requires": ["characters", "move", "skins"])", R"("behind": [])",
                                 R"("feeds": {"running": "legs.going"})"}));
    Diagnostics diagnostics;
    EXPECT_EQ(serializeProject(parseProject(saved, loaded.path, diagnostics).value(), loaded.path), saved);
}

TEST_F(KnightProject, ErrorsNameTheirPart)
{
    const Project sound = project;
    const QList<std::pair<std::function<void()>, QString>> faults{
        {[&] { part(0).on = "sword", part(0).at = "tip"; },
         R"(part "legs": its carriers make a ring: legs → sword → torso → legs)"},
        {[&] { part(1).on = "torso"; }, "ring: torso → torso"},
        {[&] { part(0) = {.name = "legs", .follows = "sword"}; }, R"(part "torso": "legs" is a follower)"},
        {[&] { part(2).clip.clear(), part(2).follows = "legs"; }, "it cannot be carried"},
        {[&] { part(2).machine = "arms"; }, R"(part "sword": a part must have one of)"},
        {[&] { part(2).at.clear(); }, R"(needs both "on")"},
        {[&] { part(0).skin = "rad"; }, R"(unknown skin "rad"; did you mean "red"?)"},
        {[&] { part(0).variant = "v"; }, R"(unknown variant "v")"},
        {[&] {
             part(1).feeds = {{"attack", "legs.run"}};
         },
         R"("feeds": "attack" is not a bool)"},
        {[&] {
             part(1).feeds = {{"running", "legs.rnu"}};
         },
         R"(unknown state "rnu")"},
        {[&] {
             part(1).feeds = {{"running", "sword.x"}};
         },
         "must be a part that runs a machine"},
        {[&] { project.machines[1].parameters.append({.name = "vx", .type = ParameterType::Int}); },
         R"(character "knight", part "torso": parts share parameters by name, but "vx" has another type in part "legs")"},
        {[&] {
             project.skins[0].sources = {{"f", "rde"}};
         },
         R"(skin "red": unknown source "rde")"},
        {[&] {
             project.skins[1].frames = {{"f_0", "nope"}};
         },
         R"(skin "wide": unknown frame "nope")"}};
    for (const auto& [spoil, message] : faults) {
        project = sound;
        spoil();
        Diagnostics diagnostics;
        EXPECT_TRUE(compileProject(project, loaded.art, {}, diagnostics).library()) << message.toStdString();
        EXPECT_TRUE(mentions(diagnostics.text(Severity::Error), {message}));
    }
}

TEST_F(KnightProject, WarningsTellOfWhatWouldNotShow)
{
    part(2).at = "hnad";
    project.skins[1].sources = {{"f", "wide"}};
    project.clips[3].behind = {"swrod"};
    const Diagnostics found = checkProject(project, loaded.art, {});
    EXPECT_FALSE(found.hasErrors());
    EXPECT_TRUE(mentions(found.text(),
                         {R"(part "sword": it never shows, since part "torso" never has the point "hnad")",
                          R"(skin "wide": its frames do not line up: it has no counterpart for f_4)",
                          "half a pixel off centre", R"(no character has a part "swrod")"}));
}

TEST(Counterparts, GoByWhatFollowsTheSourcesOwnPartOfTheName)
{
    const Sandbox sandbox;
    for (const char* file : {"body/run1.png", "body/run2.png", "hair/run1.png", "hair/idle.png"})
        sandbox.write(file, distinctPixels({2, 2}, static_cast<int>(qHash(QByteArray(file)) % 200)));
    const LoadedProject loaded = open(sandbox.write(
        "p.celw",
        QByteArray(
            R"({"celwright": 1, "sources": [{"name": "body", "path": "body"}, {"name": "hair", "path": "hair"}]})")));
    Skin skin{.sources = {{"body", "hair"}}};
    EXPECT_TRUE((counterpartsOf(skin, loaded.project, loaded.art) ==
                 QHash<QString, QString>{{"body/run1", "hair/run1"}}));
    skin.frames = {{"body/run1", "hair/idle"}};
    EXPECT_EQ(counterpartsOf(skin, loaded.project, loaded.art).value("body/run1"), "hair/idle");
}

TEST_F(KnightProject, TheStagePlaysEveryPartAndExplainsTheWatchedOne)
{
    playKnight();
    const History& history = run.history();
    EXPECT_EQ(history.now().instance.stateName(), "run");
    EXPECT_EQ(history.at(1).character.part("torso").stateName(), "swing");
    run.watchPart(part(1).id);
    EXPECT_EQ(history.machine().name, "arms");
    EXPECT_EQ(history.at(1).instance.stateName(), "swing");
    EXPECT_EQ(reasonFor(Explanation::of(history, 1).summary().at(0)),
              "attack is set, running is false; left hold");
    EXPECT_EQ(history.at(11).instance.stateName(), "hold");
}

TEST_F(KnightProject, RenamesReachEveryUseAndKeepItsScenarioPassing)
{
    playKnight();
    run.player().jumpTo(project.machines[1].states[1].id, part(1).id);
    run.playTick(20);
    SavedScenario scenario = recordScenario(run.history());
    scenario.inputs.append({.tick = 3, .skins = {{"legs", "red"}}});
    scenario.trace = replayScenario(project.machines[0], scenario, libraryOf(loaded)).trace;
    EXPECT_TRUE(mentions(scenario.trace.constLast(), {"torso/enter:swing", "red_"}));
    project.machines[0].scenarios = {scenario};
    project.exports = {{.skins = QStringList{"red"}, .character = "knight", .outfit = {{"legs", "red"}}}};

    for (const Machine& machine : QList(project.machines)) {
        editMachine(project, machine.id, [&](Machine& edited) {
            for (const State& state : machine.states)
                renameState(edited, state.id, state.name + "2");
            for (const Parameter& parameter : machine.parameters)
                renameParameter(edited, parameter.id, parameter.name + "2");
            renameGroup(edited, "going", "off");
        });
        renameMachine(project, machine.id, machine.name + "2");
    }
    for (const Clip& clip : QList(project.clips))
        renameClip(project, clip.id, clip.name + "2");
    for (const CharacterPart& each : QList(project.characters[1].parts))
        renamePart(project, project.characters[1].id, each.id, each.name + ".2");
    renameEvent(project, "glint", "shine");
    renameSkin(project, project.skins[0].id, "blue");
    renameCharacter(project, project.characters[1].id, "dame");
    EXPECT_EQ(problems(), "");
    EXPECT_TRUE(passes());
    EXPECT_EQ(part(1).feeds.value("running2"), "legs.2.off");
    EXPECT_EQ(project.clips[3].behind, QStringList{"sword.2"});
    EXPECT_TRUE(
        project.exports[0] ==
        (ExportTarget{.skins = QStringList{"blue"}, .character = "dame", .outfit = {{"legs.2", "blue"}}}));
}

TEST_F(KnightProject, AnOutfitForTheOnlyCharacterFollowsItsParts)
{
    project.characters.resize(1);
    const Character doll = project.characters.first();
    project.exports = {{.outfit = {{"cape", "thin"}, {"hat", "wide"}}}};
    renamePart(project, doll.id, idOfNamed(doll.parts, "hat"), "cap");
    removePart(project, doll.id, idOfNamed(doll.parts, "cape"));
    EXPECT_EQ(project.exports.first().outfit, (QMap<QString, QString>{{"cap", "wide"}}));
}

TEST_F(KnightProject, RemovingLeavesNothingDangling)
{
    removePart(project.characters[1], part(0).id);
    removeSource(project, project.sources[1].id);
    EXPECT_EQ(namesOf(project.skins), QStringList{"wide"});
    EXPECT_EQ(problems(), "");
    removePart(project.characters[0], project.characters[0].parts[1].id);
    EXPECT_TRUE(project.characters[0].parts.isEmpty());
}

} // namespace
} // namespace cel::test
