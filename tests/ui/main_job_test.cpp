#include "driver.h"

#include "animate/timeline/timeline_view.h"
#include "base/text.h"
#include "simulate/history/history_view.h"
#include "simulate/stage/stage.h"
#include "slice/sheet_canvas.h"

#include <QSignalSpy>

namespace cel::test {

/// From a sheet to data that the runtime plays, with nothing but the mouse and the keys.
class MainJobTest : public EditorTest {
    Q_OBJECT

    struct Move {
        bool onGround;
        double vx;
        double vy;
        const char* state;
    };
    static constexpr std::array moves{Move{true, 0.1, 0, "idle"}, Move{true, -3, 0, "run"},
                                      Move{false, -3, -2, "jump"}, Move{false, -3, 2, "fall"},
                                      Move{true, 0, 0, "idle"}};
    static constexpr int ticksEach = 24;

    void makeClip(const QString& name, int first, int last)
    {
        auto* canvas = user->find<ui::SheetCanvas>("slice.canvas");
        if (first == last)
            user->click(canvas, canvas->frameRect(first).center());
        else
            user->drag(canvas, canvas->frameRect(first).center(), canvas->frameRect(last).center());
        user->click("clip.new");
        user->type(name);
    }

    void buildMachine()
    {
        user->click("view.simulate");
        user->click("machine.new");
        user->type("hero");
        user->pickFromMenu("machine.addState", "One for Each Clip");
        for (const char* name : {"vx", "vy", "onGround"}) {
            user->click("machine.addParameter");
            user->type(name);
        }
        user->choose("parameter.type", "Bool");
        user->click("parameter.defaultOn");
        const std::array<std::pair<const char*, const char*>, 4> rules{
            {{"jump", "!onGround && vy < 0"}, {"fall", "!onGround"}, {"run", "abs(vx) > 0.1"}, {"idle", ""}}};
        for (const auto& [to, when] : rules) {
            user->click("machine.addRule");
            user->type(when);
            user->choose("rule.to", to);
        }
    }

    /// The state and frame on the stage at each tick.
    QStringList driveMachine()
    {
        const auto* simulation = user->window().findChild<ui::Simulation*>();
        user->click("machine.play");
        user->click("machine.restart");
        QStringList shown;
        for (const Move& move : moves) {
            // The stage feeds whatever has not been set by hand.
            user->click("parameter:onGround/live.switch");
            if (user->textOf("parameter:onGround/live.switch") != (move.onGround ? "true" : "false"))
                user->click("parameter:onGround/live.switch");
            user->fill("parameter:vx/live.number", numberText(move.vx));
            user->fill("parameter:vy/live.number", numberText(move.vy));
            for (int tick = 0; tick < ticksEach; ++tick) {
                user->press(".");
                shown.append(toQString(simulation->instance().stateName()) + u' ' +
                             toQString(simulation->instance().pose().frameName()));
            }
        }
        return shown;
    }

    /// What the history says of each tick that has notices, when the mouse points at it.
    QStringList noticesInHistory()
    {
        auto* history = user->find<ui::HistoryView>("simulate.history");
        const QSignalSpy hints(history, &ui::HistoryView::hinted);
        for (int tick = 0; tick <= 2 * ticksEach; ++tick)
            user->hover(history, {history->lanes().xOf(tick), 70});
        QStringList said;
        for (const QVariantList& hint : hints)
            said.append(hint.first().toString());
        said.removeDuplicates();
        return said.filter("Tick ");
    }

private slots:
    void fromASheetToTheRuntime()
    {
        const QString sheet = user->sandbox.write("hero.png", contentsOf(samplePath("hero.png")));
        user->onFileDialog(sheet);
        user->click("file.import");
        user->fill("slice.count.x", "4");
        QCOMPARE(user->document().art().frames().size(), 4);
        user->fill("slice.count.x", "8");
        QCOMPARE(user->textOf("slice.cell.x"), "32");

        makeClip("idle", 0, 1);
        makeClip("run", 2, 5);
        makeClip("jump", 6, 6);
        makeClip("fall", 7, 7);

        user->openItem(1, "run");
        auto* timeline = user->find<ui::TimelineView>("timeline");
        user->click(timeline, timeline->lanes().tile(2).center());
        user->click("timeline/key.addEvent");
        user->type("step");
        QCOMPARE(user->clip().keys[2].events.value(0).name, "step");

        buildMachine();
        const QStringList shown = driveMachine();
        QCOMPARE(noticesInHistory().join(", "), "Tick 10: loop, Tick 20: loop, Tick 35: step, Tick 45: loop");
        QTRY_COMPARE(user->textOf("status.problems"), "0 problems");

        user->onFileDialog(user->sandbox.path("fox"));
        user->press("Ctrl+S");
        QCOMPARE(user->window().windowTitle(), "fox[*] — Celwright");
        const QString saved = user->saved();
        user->press("Ctrl+N");
        QVERIFY(user->project().clips.isEmpty());
        user->onFileDialog(user->sandbox.path("fox.celw"));
        user->press("Ctrl+O");
        QCOMPARE(user->saved(), saved);
        user->press("Ctrl+E");

        const QString folder = user->sandbox.path("export/runtime");
        const rt::Library library = rt::Library::loadFile((folder + "/fox.celb").toStdString());
        QVERIFY2(library, library.error().c_str());
        rt::Machine hero(library, "hero");
        const QPoint feet = user->project().clips.first().anchor.resolve({32, 32}).toPoint();
        QCOMPARE(feet.y(), 32);
        QStringList played;
        Notices notices;
        for (const Move& move : moves) {
            hero.set("onGround", move.onGround);
            hero.set("vx", move.vx);
            hero.set("vy", move.vy);
            for (int tick = 0; tick < ticksEach; ++tick) {
                hero.update(1.0 / 60, notices);
                const QString frame = toQString(hero.pose().frameName());
                played.append(toQString(hero.stateName()) + u' ' + frame);
                QCOMPARE(toQString(hero.stateName()), move.state);
                QCOMPARE(drawPose(library, folder, hero.pose(), {64, 64}).copy(32 - feet.x(), 0, 32, 32),
                         loadImage(sheet).copy(32 * frame.right(1).toInt(), 0, 32, 32));
            }
        }
        QCOMPARE(played, shown);
        QCOMPARE(notices.list.count("event:step"), 1);
        played.removeDuplicates();
        QCOMPARE(played.join(", "), "idle hero_0, idle hero_1, run hero_2, run hero_3, run hero_4, run "
                                    "hero_5, jump hero_6, fall hero_7");
    }
};

[[maybe_unused]] static const bool isMainJobRegistered = registerTest<MainJobTest>();

} // namespace cel::test

#include "main_job_test.moc"
