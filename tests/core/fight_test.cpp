#include "support/gtest.h"

#include "celw/project_file.h"
#include "compile/compile.h"
#include "model/edits.h"
#include "model/opponents.h"
#include "simulate/effects.h"
#include "simulate/explanation.h"
#include "simulate/recording.h"
#include "simulate/saved_scenarios.h"
#include "simulate/stage_run.h"
#include "simulate/trace.h"

namespace cel::test {
namespace {

/// The sample's fox, and a slime that stands within reach of its sword.
class Fight : public testing::Test {
protected:
    Fight()
    {
        opponents() = {{.machine = "slime", .position = {30, 0}}};
        restart();
    }

    Machine& hero() { return project.machines[0]; }
    Machine& slime() { return project.machines[1]; }
    QList<Opponent>& opponents() { return hero().playground.opponents; }
    Clip& clip(const QString& name)
    {
        return project.clips[indexOfId(project.clips, idOfNamed(project.clips, name))];
    }
    void setBlow(const QList<Property>& properties)
    {
        for (Key& key : clip("attack").keys) {
            for (Box& box : key.boxes)
                box.properties = box.name == "hit" ? properties : box.properties;
        }
        compile();
    }

    void compile()
    {
        Diagnostics diagnostics;
        const QList<Machine> others = opponentMachinesOf(project, hero());
        run.setCompiled(hero(), others,
                        compileMachinePreview(project, loaded.art, hero(), diagnostics, others));
        run.setStage(hero(), others, 32);
        EXPECT_EQ(diagnostics.text(), "");
    }
    void restart()
    {
        compile();
        run.restart(rate);
    }
    void play(double seconds)
    {
        for (int tick = 0; tick < qRound(seconds * rate); ++tick)
            run.playTick(rate);
    }
    void tap(Qt::Key key, double seconds)
    {
        run.player().pressKey(key);
        run.player().releaseKey(key);
        play(seconds);
    }
    void hold(Qt::Key key, double seconds)
    {
        run.player().pressKey(key);
        play(seconds);
        run.player().releaseKey(key);
    }

    [[nodiscard]] const History& history() const { return run.history(); }
    [[nodiscard]] QPointF at(qsizetype fighter) const
    {
        return history().now(fighter).body(run.player().physics()).position;
    }
    /// The ticks on which that fighter made a contact.
    [[nodiscard]] QList<qint64> contactsOf(qsizetype fighter) const
    {
        QList<qint64> ticks;
        for (qint64 tick = history().first(); tick <= history().last(); ++tick)
            ticks += QList<qint64>(history().at(tick, fighter).contacts.size(), tick);
        return ticks;
    }
    [[nodiscard]] QString statesOf(qsizetype fighter) const
    {
        QStringList states;
        for (qint64 tick = history().first(); tick <= history().last(); ++tick) {
            if (entersState(history().at(tick, fighter)))
                states.append(toQString(history().at(tick, fighter).instance.stateName()));
        }
        return states.join(u' ');
    }
    SavedScenario saved()
    {
        SavedScenario scenario = recordScenario(history());
        scenario.name = "saved";
        scenario.trace = replay(scenario).trace;
        return scenario;
    }
    ScenarioResult replay(const SavedScenario& scenario)
    {
        return replayScenario(hero(), scenario, libraryOf(loaded));
    }

    LoadedProject loaded = open(repoPath("resources/samples/hero/hero.celw"));
    Project& project = loaded.project;
    StageRun run;
    double rate = 60;
};

TEST_F(Fight, ABlowFiresTheTriggerFreezesBothAndKnocksBackAtAnyRate)
{
    setBlow({{"freezeMs", 100.0}, {"knockback", 20.0}});
    for (const double each : {4.0, 60.0, 144.0}) {
        rate = each;
        restart();
        tap(Qt::Key_X, 2);
        ASSERT_EQ(contactsOf(0).size(), 1) << each;
        const qint64 tick = contactsOf(0).first();
        EXPECT_EQ(history().at(tick, 0).instance.frozen(), std::chrono::milliseconds(100));
        EXPECT_EQ(history().at(tick, 1).instance.frozen(), std::chrono::milliseconds(100));
        EXPECT_EQ(history().at(tick + 1, 1).instance.stateName(), "hurt");
        EXPECT_EQ(statesOf(1), "rest hurt rest");
        EXPECT_EQ(at(1), QPointF(50, 0));
        EXPECT_EQ(at(0), QPointF(0, 0));
    }
}

TEST_F(Fight, TheBoxNamesTheTrigger)
{
    setBlow({{"trigger", QString("hop")}});
    tap(Qt::Key_X, 0.5);
    EXPECT_EQ(statesOf(1), "rest hop");
}

TEST_F(Fight, OneSwingHitsEachOpponentOnceAndTheyDoNotHitEachOther)
{
    opponents() = {{.machine = "slime", .position = {28, 0}},
                   {.machine = "gone"},
                   {.machine = "slime", .position = {34, 0}},
                   {.machine = "slime", .position = {300, 0}, .repeats = "hop", .everyMs = 100},
                   {.machine = "slime", .position = {295, 0}}};
    restart();
    tap(Qt::Key_X, 1);
    EXPECT_EQ(contactsOf(0).size(), 2);
    EXPECT_EQ(run.opponentOf(2), 2);
    EXPECT_EQ(statesOf(2), "rest hurt rest");
    EXPECT_EQ(statesOf(4), "rest");
}

TEST_F(Fight, AnEditChangesThePastOfBothSides)
{
    setBlow({{"knockback", 20.0}});
    tap(Qt::Key_X, 1);
    setBlow({{"knockback", 7.5}});
    EXPECT_EQ(at(1).x(), 37.5);
    for (Key& key : clip("attack").keys)
        key.boxes.clear();
    compile();
    EXPECT_EQ(at(1).x(), 30);
    EXPECT_EQ(statesOf(1), "rest");
}

TEST_F(Fight, ARewindForgetsAHitThatIsYetToCome)
{
    tap(Qt::Key_X, 1);
    const qint64 tick = contactsOf(0).value(0);
    for (const qint64 from : {tick - 1, tick}) {
        run.seek(from);
        run.player().markNewInput();
        play(1);
        EXPECT_EQ(contactsOf(0), QList{tick});
    }
}

TEST_F(Fight, TheWatchedOpponentHasItsOwnVerdicts)
{
    tap(Qt::Key_X, 1);
    run.watch(1);
    EXPECT_EQ(reasonFor(Explanation::of(history(), contactsOf(0).value(0) + 1).summary().at(0)),
              "hit is set; left rest");
}

TEST_F(Fight, AnOpponentRepeatsItsMoveTowardsThePlayer)
{
    opponents() = {{.machine = "slime", .position = {-24, 0}, .repeats = "hop", .everyMs = 1000}};
    restart();
    play(1.98);
    EXPECT_EQ(statesOf(1), "rest hop rest");
    EXPECT_EQ(statesOf(0), "idle hurt idle");
    EXPECT_GT(at(1).x(), -24);
    EXPECT_GT(at(0).x(), 0);
}

TEST_F(Fight, AnInvincibleVictimIsNotTouched)
{
    clip("idle").windows = {"invincible"};
    opponents() = {{.machine = "slime", .position = {20, 0}, .repeats = "hop", .everyMs = 500}};
    restart();
    play(1.2);
    EXPECT_TRUE(history().at(contactsOf(1).value(0), 1).contacts.at(0).isDodged());
    EXPECT_EQ(statesOf(0), "idle");
    EXPECT_EQ(at(0), QPointF());
}

TEST_F(Fight, ARecordingIsPlayedBackTowardsThePlayer)
{
    opponents().clear();
    restart();
    hold(Qt::Key_Right, 0.3);
    tap(Qt::Key_Space, 0.3);
    const QPointF inAir = at(0);
    play(0.7);
    tap(Qt::Key_X, 0.7);
    const QString states = statesOf(0);
    hero().scenarios.append(saved());

    opponents() = {{.machine = "hero", .position = {-400, 0}, .plays = "saved"},
                   {.machine = "hero", .position = {600, 0}, .plays = "saved"}};
    restart();
    play(0.6);
    EXPECT_NEAR(at(1).x(), -400 + inAir.x(), 0.1);
    EXPECT_NEAR(at(2).x(), 600 - inAir.x(), 0.1);
    EXPECT_NEAR(at(2).y(), inAir.y(), 5);
    play(1.4);
    EXPECT_EQ(statesOf(1), states);
    EXPECT_TRUE(history().now(2).instance.flip());
    play(2);
    EXPECT_EQ(statesOf(2).count("attack"), 2);
}

TEST_F(Fight, ARootedStateStopsTheStageButNotTheClipsMotion)
{
    opponents().clear();
    clip("attack").keys[1].move = {5, 0};
    restart();
    run.player().pressKey(Qt::Key_Right);
    play(0.5);
    tap(Qt::Key_X, 1 / rate);
    const double x = at(0).x();
    tap(Qt::Key_Space, 0.5);
    EXPECT_EQ(at(0), QPointF(x + 5, 0));
}

TEST_F(Fight, AnEventSpawnsItsEffectAtItsPointForOneLap)
{
    project.events.append({.name = "flash", .effect = "spark", .at = "tip"});
    Key& key = clip("attack").keys[0];
    key.events.append({"flash"});
    key.points.append({"tip", {42, 12}});
    opponents().clear();
    restart();
    run.player().setFlip(true);
    tap(Qt::Key_X, 1 / rate);
    const auto effects = [&] { return effectsIn(history(), run.player().physics()); };
    ASSERT_EQ(effects().size(), 1);
    EXPECT_EQ(effects()[0].pose.frameName(), "spark_0");
    EXPECT_TRUE(effects()[0].pose.flipped());
    EXPECT_EQ(effects()[0].at, QPointF(-10, -20));
    EXPECT_EQ(effects()[0].degrees, 0);
    play(14 / rate);
    EXPECT_EQ(effects().value(0).pose.frameName(), "spark_4");
    play(1 / rate);
    EXPECT_TRUE(effects().isEmpty());
}

TEST_F(Fight, JumpingInTheAirFiresDoubleJumpOnce)
{
    hero().parameters.append({.name = "doubleJump", .type = ParameterType::Trigger, .bufferMs = 5000});
    restart();
    tap(Qt::Key_Space, 0.35);
    tap(Qt::Key_Space, 0.35);
    EXPECT_LT(at(0).y(), -90);
    EXPECT_EQ(history().now().instance.get("doubleJump"), 1);
    tap(Qt::Key_Space, 0.1);
    EXPECT_GT(history().now().input.body.velocity.y(), 0);
}

TEST_F(Fight, SeenFromAboveABlowKnocksAlongTheLineBetweenThem)
{
    hero().playground.stage = Playground::Stage::TopDown;
    opponents()[0].position = {24, -7};
    setBlow({{"knockback", 25.0}});
    restart();
    tap(Qt::Key_X, 1);
    EXPECT_EQ(at(1), QPointF(48, -14));
    EXPECT_TRUE(saved().stage == Playground::Stage::TopDown);
}

TEST_F(Fight, AScenarioPlaysTheSameFightToTheSubpixel)
{
    opponents() = {{.machine = "slime", .position = {70, -20}, .repeats = "hop", .everyMs = 900}};
    restart();
    hold(Qt::Key_Right, 0.4);
    tap(Qt::Key_X, 0.4);
    rate = 7;
    tap(Qt::Key_X, 0.6);
    rate = 60;
    tap(Qt::Key_Space, 0.2);
    hold(Qt::Key_Right, 1.5);
    ASSERT_GE(contactsOf(0).size(), 1);

    Diagnostics diagnostics;
    const SavedScenario scenario = saved();
    const rt::Library library = libraryOf(loaded);
    const auto playable = readScenario(scenarioFileJson(hero(), scenario), {}, library, diagnostics);
    EXPECT_EQ(diagnostics.text(), "");
    const History live = history();
    run.replay(scenario);
    int lines = 0;
    traceScenario(playable.value(), library, [&](const Json& line) {
        const qint64 tick = lines / 2;
        const qsizetype fighter = lines++ % 2;
        for (const Tick& played : {live.at(tick, fighter), history().at(tick, fighter)}) {
            const QPointF place = played.input.body.position + played.displacement();
            EXPECT_EQ(line.find(u"at")->items[0].number, place.x()) << tick;
            EXPECT_EQ(line.find(u"at")->items[1].number, place.y()) << tick;
            EXPECT_EQ(line.find(u"state")->text, toQString(played.instance.stateName()));
            EXPECT_EQ(line.find(u"hits") != nullptr, !played.contacts.isEmpty());
        }
    });
    EXPECT_EQ(lines, 2 * (live.last() + 1));
}

TEST_F(Fight, AScenarioFailsOnAChangeToEitherSide)
{
    tap(Qt::Key_X, 1);
    const SavedScenario scenario = saved();
    EXPECT_TRUE(replay(scenario).passes());
    const qint64 tick = contactsOf(0).value(0);

    slime().rules[0].when = "hit && hop";
    TraceDifference difference = replay(scenario).difference.value();
    EXPECT_EQ(difference.tick, tick + 1);
    EXPECT_EQ(difference.fighter, 1);
    EXPECT_EQ(difference.fields.first(), R"(opponent 1, state: expected "hurt", got "rest")");

    clip("attack").keys[0].move = {-20, 0};
    SavedScenario shortened = scenario;
    shortened.trace = replay(scenario).trace;
    EXPECT_FALSE(shortened.trace.join(u' ').contains("hits"));
}

TEST_F(Fight, RenamesReachOpponentsAndTheirTraces)
{
    opponents() = {{.machine = "slime", .position = {30, 0}, .repeats = "hop", .everyMs = 700},
                   {.machine = "hero", .position = {-25, 0}, .repeats = "attack", .everyMs = 900}};
    restart();
    tap(Qt::Key_X, 2);
    hero().scenarios.append(saved());
    for (const Id id : {hero().id, slime().id}) {
        editMachine(project, id, [](Machine& machine) {
            for (const State& state : QList(machine.states))
                renameState(machine, state.id, machine.name + state.name);
            for (const Parameter& parameter : QList(machine.parameters)) {
                if (parameter.name != "hit")
                    renameParameter(machine, parameter.id, parameter.name + "2");
            }
        });
    }
    renameMachine(project, slime().id, "blob");
    renameClip(project, clip("slime/hurt").id, "ouch");
    EXPECT_EQ(opponents()[0].machine + opponents()[0].repeats + opponents()[1].repeats, "blobhop2attack2");
    for (const SavedScenario& scenario : std::as_const(hero().scenarios))
        EXPECT_TRUE(replay(scenario).passes()) << scenario.name.toStdString();

    Diagnostics diagnostics;
    const QByteArray bytes = serializeProject(project, loaded.path);
    const Machine reread = parseProject(bytes, loaded.path, diagnostics).value().machines.at(0);
    EXPECT_TRUE(reread.playground == hero().playground);
    EXPECT_TRUE(reread.scenarios.constLast().opponents == hero().scenarios.constLast().opponents);
}

TEST_F(Fight, CheckNamesWhatIsWrongWithAnOpponent)
{
    opponents() = {{.machine = "slim"}, {.machine = "slime", .repeats = "hopp", .everyMs = 0, .plays = "x"}};
    hero().scenarios[0].inputs[1].freezeMs = -5;
    EXPECT_TRUE(mentions(checkProject(project, loaded.art, {}).text(),
                         {R"(machine "hero", opponent 1: unknown machine "slim"; did you mean "slime"?)",
                          R"(opponent 2: unknown parameter or state "hopp")", R"(unknown scenario "x")",
                          "everyMs must be above 0, not 0", "input 2: freezeMs must be 0 or more, not -5"}));
}

TEST_F(Fight, AScenarioFileNamesWhatIsWrongWithAnOpponent)
{
    Diagnostics diagnostics;
    const auto json = parseJson(R"({"machine": "hero", "ticks": 1, "stage": "side", "opponents": [
        {"machine": "slim"},
        {"machine": "slime", "at": [1], "inputs": [{"tick": 1, "fire": ["attack"], "velocity": [1e12, 0]}]}]})",
                                "s.json", diagnostics);
    EXPECT_FALSE(readScenario(json.value(), {"s.json"}, libraryOf(loaded), diagnostics));
    EXPECT_TRUE(
        mentions(diagnostics.text(), {"top-down", R"(line 2, opponent 1: unknown machine "slim")", "[x, y]",
                                      R"(opponent 2, input 1: unknown parameter "attack")", "velocity"}));
}

} // namespace
} // namespace cel::test
