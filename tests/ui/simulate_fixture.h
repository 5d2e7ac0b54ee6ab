#pragma once

#include "driver.h"

#include "base/text.h"
#include "simulate/graph/graph_view.h"
#include "simulate/inspector/rule_list.h"

#include <QWindow>

namespace cel::test {

/// What the tests of the Simulate workspace share.
class SimulateFixture : public EditorTest {
protected:
    /// Paused on tick 0.
    void openMachine()
    {
        user->openSample();
        user->openItem(2, "hero");
        pauseAtStart();
    }
    void openKnight()
    {
        user->window().openOrImport({repoPath("resources/samples/knight/knight.celw")});
        user->openItem(2, "knight");
        pauseAtStart();
    }
    void pauseAtStart()
    {
        if (simulation().isPlaying())
            user->click("machine.play");
        user->click("machine.restart");
    }
    void takeControls()
    {
        user->click(user->find("simulate.stage"), {10, 10});
        pauseAtStart();
    }
    void step(int ticks = 1)
    {
        for (int tick = 0; tick < ticks; ++tick)
            QTest::keyClick(QGuiApplication::focusWindow(), Qt::Key_Period);
    }
    void hold(Qt::Key key, int ticks)
    {
        QTest::keyPress(QGuiApplication::focusWindow(), key);
        step(ticks);
        QTest::keyRelease(QGuiApplication::focusWindow(), key);
    }
    void dropClip(const QString& clip, QWidget* widget, QPointF position)
    {
        user->dragAndDrop(user->projectList(), user->rowOf(1, clip).center(), widget, position);
    }

    const ui::Simulation& simulation() { return *user->window().findChild<ui::Simulation*>(); }
    QString state() { return toQString(simulation().instance().stateName()); }
    QString clip() { return toQString(simulation().instance().clipName()); }
    /// The states of the recorded run, without repeats.
    QString statesPlayed()
    {
        QStringList states;
        for (qint64 tick = 0; tick <= simulation().history().last(); ++tick)
            states.append(toQString(simulation().history().at(tick).instance.stateName()));
        states.erase(std::unique(states.begin(), states.end()), states.end());
        return states.join(u' ');
    }

    ui::RuleList* rules() { return user->find<ui::RuleList>("simulate.rules"); }
    QPointF ruleNumber(int index) { return rules()->rowRect(index).topLeft() + QPointF(20, 16); }
    ui::GraphView* graph() { return user->find<ui::GraphView>("simulate.graph"); }
    QPointF node(const QString& name) { return graph()->nodeRect(name).center(); }
    void drawRule(const QString& from, const QString& to, const QString& when)
    {
        user->drag(graph(), graph()->viewport().toWidget(QPointF(graph()->scene().portOf(from))), node(to));
        user->type(when);
    }
};

} // namespace cel::test
