#include "support/gtest.h"

#include "compile/compile.h"
#include "model/edits.h"
#include "model/opponents.h"
#include "simulate/explanation.h"
#include "simulate/keyboard.h"
#include "simulate/recording.h"
#include "simulate/saved_scenarios.h"

namespace cel::test {
namespace {

using rt::Verdict;

class HeroRun : public testing::Test {
protected:
    HeroRun() { compile(); }

    void compile()
    {
        Diagnostics diagnostics;
        history.setMachine(machine, compileMachinePreview(hero.project, hero.art, machine, diagnostics));
    }
    void play(int ticks, const QMap<QString, double>& values = {}, double rate = 60)
    {
        TickInput input{rate};
        for (auto value = values.begin(); value != values.end(); ++value)
            input.values.append({findNamed(machine.parameters, value.key())->id, *value});
        for (int tick = 0; tick < ticks; ++tick) {
            history.advance({input});
            input.values.clear();
        }
    }
    [[nodiscard]] QString stateAt(qint64 tick) const
    {
        return toQString(history.at(tick).instance.stateName());
    }
    [[nodiscard]] SavedScenario saved() const
    {
        SavedScenario scenario = recordScenario(history);
        scenario.trace = replay(scenario).trace;
        return scenario;
    }
    [[nodiscard]] ScenarioResult replay(const SavedScenario& scenario) const
    {
        return replayScenario(machine, scenario, history.library());
    }

    LoadedProject hero = open(samplePath());
    Machine machine = hero.project.machines.first();
    History history;
};

TEST_F(HeroRun, CarryingOnFromARewindReplacesWhatFollowed)
{
    play(10);
    play(10, {{"vx", 5}});
    history.seek(4);
    EXPECT_EQ(history.nextChange(1), 10);
    play(1, {{"attack", 1}});
    EXPECT_EQ(history.last(), 5);
    EXPECT_EQ(stateAt(5), "attack");
    EXPECT_EQ(history.now().instance.get("vx"), 0);
    EXPECT_EQ(history.now().time, 5 * rt::toFlicks(1.0 / 60));
}

TEST_F(HeroRun, AnEditIsPlayedThroughTheWholeRun)
{
    play(5);
    play(5, {{"vx", 5}});
    play(5, {{"vx", 50}});
    machine.rules[4].when = "abs(vx) > 10";
    renameParameter(machine, machine.parameters[1].id, "speed");
    machine.states.move(0, 3);
    machine.initial = "idle";
    compile();
    EXPECT_EQ(history.cursor(), 14);
    EXPECT_EQ(stateAt(9), "idle");
    EXPECT_EQ(stateAt(10), "run");
}

TEST_F(HeroRun, MemoryIsBoundedAndALongRunStillMakesAScenario)
{
    constexpr std::size_t budget = 40'000;
    history = History(budget);
    compile();
    play(1, {{"vx", 5}});
    for (int lap = 0; lap < 20; ++lap)
        play(50, {{"attack", 1}});
    EXPECT_LE(history.bytesUsed(), budget);
    EXPECT_GT(history.first(), 800);

    const QString oldest = stateAt(history.first());
    renameParameter(machine, machine.parameters[1].id, "speed");
    compile();
    EXPECT_EQ(stateAt(history.first()), oldest);
    EXPECT_EQ(stateAt(1000), "run");

    const SavedScenario scenario = saved();
    EXPECT_TRUE(replay(scenario).passes());
    const std::uint32_t key = history.now().instance.key();
    replayInto(history, scenario, {});
    EXPECT_EQ(stateAt(history.last()), "run");
    EXPECT_EQ(history.now().instance.key(), key);
}

TEST_F(HeroRun, EachRuleIsExplainedByItsValues)
{
    play(2);
    play(2, {{"onGround", 0}, {"vy", -140}, {"vx", 90}});
    QStringList reasons;
    for (const Ruling& ruling : Explanation::of(history, 3).summary())
        reasons.append(reasonFor(ruling));
    EXPECT_EQ(reasons.join(u'|'),
              "hit is not set|attack is not set|onGround is false, vy is −140; stays in jump|"
              "onGround is false, but rule 3 comes first|vx is 90, but rule 3 comes first|"
              "Always true, but rule 3 comes first|Does not apply in state jump");
    EXPECT_EQ(Explanation::of(history, 2).summary()[2].verdict, Verdict::Taken);
}

TEST_F(HeroRun, StatesPassedThroughAreListed)
{
    play(1);
    play(40, {{"attack", 1}, {"vx", 3}});
    const Explanation why = Explanation::of(history, history.nextChange(-1));
    ASSERT_EQ(why.visits.size(), 3);
    EXPECT_EQ(why.visits[0].state + why.visits[1].state + why.visits[2].state, "attackidlerun");
    EXPECT_EQ(reasonFor(why.summary()[6]), "atEnd is true; left attack");
    EXPECT_EQ(why.summary()[4].verdict, Verdict::Taken);
    EXPECT_EQ(why.visits[2].rulings[4].verdict, Verdict::Holds);
}

TEST_F(HeroRun, AScenarioKeepsOnlyChangesYetNoticesAnyTick)
{
    play(5);
    play(1, {{"vx", 5}}, 4);
    play(30, {{"vx", 5}});
    SavedScenario scenario = saved();
    EXPECT_EQ(
        writeJson(scenarioFileJson(machine, scenario)).simplified(),
        R"({ "machine": "hero", "rate": 60, "ticks": 35, "inputs": [ {"tick": 5, "rate": 4, "set": {"vx": 5}}, {"tick": 6, "rate": 60} ] })");
    EXPECT_EQ(scenario.trace.size(), 7);
    EXPECT_TRUE(replay(scenario).passes());

    SavedScenario missing = scenario;
    missing.trace.removeAt(2);
    EXPECT_EQ(replay(missing).difference.value().tick, 11);
    machine.rules[4].when = "vx > 5";
    compile();
    EXPECT_EQ(replay(scenario).difference.value().tick, 5);
    EXPECT_EQ(replay(scenario).difference.value().fields.first(), R"(state: expected "run", got "idle")");
    scenario.inputs[0].fire = QStringList{"atack"};
    EXPECT_EQ(replay(scenario).diagnostics.list().value(0).text(),
              R"(machine "hero", scenario "": unknown parameter "atack"; did you mean "attack"?)");
}

TEST_F(HeroRun, RenamesKeepScenariosPassing)
{
    for (const State& state : QList(machine.states)) {
        renameState(machine, state.id, state.name + " \"2\"");
        renameClip(hero.project, findNamed(hero.project.clips, state.clip)->id, "fox/" + state.clip);
        replaceClip(machine, state.clip, "fox/" + state.clip);
    }
    for (const Parameter& parameter : QList(machine.parameters))
        renameParameter(machine, parameter.id, parameter.name + "2");
    compile();
    ASSERT_FALSE(machine.scenarios.isEmpty());
    for (const SavedScenario& scenario : std::as_const(machine.scenarios))
        EXPECT_TRUE(replay(scenario).passes()) << scenario.name.toStdString();
    EXPECT_EQ(fedParameter(machine.playground, Playground::Feed::Vx), "vx2");
}

TEST_F(HeroRun, RenamingFramesAndEventsKeepsScenariosPassing)
{
    // Two frames that swap their names must not both end with one of them.
    const Clip run = *findNamed(hero.project.clips, "run");
    renameFrames(hero.project,
                 {{run.keys[0].frame, run.keys[1].frame}, {run.keys[1].frame, run.keys[0].frame}});
    for (const QString& event : eventNames(hero.project))
        renameEvent(hero.project, event, event + " \"2\"");
    const Machine before = std::exchange(machine, hero.project.machines.first());
    compile();
    EXPECT_FALSE(replay(before.scenarios.first()).passes());
    for (const SavedScenario& scenario : std::as_const(machine.scenarios))
        EXPECT_TRUE(replay(scenario).passes()) << scenario.name.toStdString();
}

TEST(SavedScenarios, ARenameLeavesTextThatOnlyLooksLikeTheName)
{
    const QString line = R"({"tick": 0, "state": "%1", "notices": ["enter:%1"], )"
                         R"("boxes": [{"properties": {"state": "a"}}], "values": ["enter:a"]})";
    Machine machine{.states = {{.name = "a"}}, .scenarios = {{.trace = {line.arg("a")}}}};
    renameState(machine, machine.states[0].id, "b");
    EXPECT_EQ(machine.scenarios[0].trace.first(), line.arg("b"));
}

TEST_F(HeroRun, AScenarioNoticesThatAKeyIsNowMirrored)
{
    play(30);
    const SavedScenario scenario = saved();
    modify(hero.project.clips, findNamed(hero.project.clips, "idle")->id,
           [](Clip& idle) { idle.keys[0].flip = true; });
    compile();
    EXPECT_EQ(replay(scenario).difference.value().tick, 0);
    EXPECT_TRUE(replay(scenario).difference.value().fields.contains("flip: expected none, got true"));
}

void expectScenariosToPassAndTakeEachRule(const Machine& machine, const LoadedProject& sample)
{
    History history;
    history.setMachine(machine, libraryOf(sample), opponentMachinesOf(sample.project, machine));
    QSet<qsizetype> taken;
    for (const SavedScenario& scenario : machine.scenarios) {
        EXPECT_TRUE(replayScenario(machine, scenario, history.library()).passes())
            << scenario.name.toStdString();
        replayInto(history, scenario, {});
        taken += rulesTakenIn(history);
    }
    EXPECT_EQ(taken.size(), machine.rules.size());
}

TEST(Samples, GiveNoWarningAndTheirScenariosPassAndTakeEachRule)
{
    for (const QString& path : {samplePath(), repoPath("resources/samples/hero/hero.celw"),
                                repoPath("resources/samples/knight/knight.celw")}) {
        const LoadedProject sample = open(path);
        EXPECT_EQ(sample.warnings.text() + checkProject(sample.project, sample.art, path).text(), "");
        for (const Machine& machine : sample.project.machines)
            expectScenariosToPassAndTakeEachRule(machine, sample);
    }
}

TEST(Samples, TheRangersScenariosPassAndTakeEachRuleOfItsPartsAndOfTheDummy)
{
    const QString path = repoPath("resources/samples/ranger/ranger.celw");
    const LoadedProject sample = open(path);
    const Project& project = sample.project;
    EXPECT_EQ(sample.warnings.text() + checkProject(project, sample.art, path).text(), "");
    const Machine& legs = project.machines.first();
    History history;
    history.setMachine(legs, libraryOf(sample), project.machines.sliced(1), project.characters);
    QHash<QString, QSet<qsizetype>> taken;
    for (const SavedScenario& scenario : legs.scenarios) {
        EXPECT_TRUE(replayScenario(legs, scenario, history.library()).passes())
            << scenario.name.toStdString();
        replayInto(history, scenario, {});
        history.watch(0);
        for (const CharacterPart& part : history.character().parts) {
            history.watchPart(part.id);
            taken[history.machine().name] += rulesTakenIn(history);
        }
        history.watch(1);
        taken[history.machine().name] += rulesTakenIn(history);
    }
    for (const Machine& machine : project.machines)
        EXPECT_EQ(taken.value(machine.name).size(), machine.rules.size()) << machine.name.toStdString();
}

TEST(PlaygroundPhysics, AJumpIsAsHighAtAnyRateAndLandsOnALedge)
{
    const Physics physics({}, 32);
    const QRectF ledge = physics.ledges(0, 200).first();
    for (const double rate : {15.0, 60.0, 240.0}) {
        Body body = physics.step({{ledge.center().x(), 0}, {}}, {.jump = true}, 1 / rate);
        double top = 0;
        for (int tick = 0; tick < 2 * rate; ++tick) {
            body = physics.step(body, {}, 1 / rate);
            top = std::min(top, body.position.y());
        }
        EXPECT_NEAR(top, -49.2, 0.5);
        EXPECT_EQ(body, (Body{{ledge.center().x(), ledge.top()}, {}, true}));
    }
}

TEST(PlaygroundPhysics, TopDownIsNoFasterOnADiagonal)
{
    const Physics physics(
        {.parameters = {{.name = "vy"}}, .playground = {.physics = {{Playground::Quantity::Speed, 50}}}}, 32);
    const Body body = physics.step({}, {1, -1}, 1);
    EXPECT_EQ(fedValue(body, Playground::Feed::Vx), 35.36);
    EXPECT_EQ(fedValue(body, Playground::Feed::Vy), -35.36);
}

TEST_F(HeroRun, TriggersTakeKeysThatAreFree)
{
    machine.playground.moveKeys[Playground::Move::Jump] = "x, nonsense, Shift, Comma";
    QStringList keys;
    for (const KeyBinding& binding : keyBindingsOf(machine))
        keys.append(keysText(binding.keys));
    EXPECT_EQ(keys.join(u'|'), "Left, A|Right, D|X, Shift, Comma|C|V");
}

} // namespace
} // namespace cel::test
