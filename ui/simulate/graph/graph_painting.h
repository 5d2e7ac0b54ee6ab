#pragma once

#include "simulate/graph/graph_scene.h"
#include "simulate/simulation.h"

class QPainter;

namespace cel::ui {

/// What the user has picked in the graph, beyond the document's one selected part.
struct GraphPick {
    QList<Id> states;
    QString group;
};

/// All that a picture of the graph is made from.
struct GraphPicture {
    const Document& document;
    const Machine& machine;
    const Simulation& simulation;
    const GraphScene& scene;
    const GraphPick& pick;
    const GraphScene::Hit& hovered;
    const QHash<Id, Diagnostic>& problems;

    /// In the scene's pixels. What lies outside `area` is skipped.
    void paint(QPainter& painter, const QRect& area) const;

private:
    void paintGroup(QPainter& painter, const QString& group) const;
    void paintState(QPainter& painter, qsizetype index) const;
    void paintStateFacts(QPainter& painter, const State& state, QRect line) const;
    void paintAnyState(QPainter& painter) const;
    [[nodiscard]] bool wins(const Edge& edge) const;
    [[nodiscard]] bool isSingledOut(const Edge& edge) const;
    [[nodiscard]] QColor colorOf(const Edge& edge) const;
    void paintLine(QPainter& painter, const Edge& edge) const;
    void paintLabel(QPainter& painter, const Edge& edge) const;
};

void paintArrowHead(QPainter& painter, QPointF from, QPointF tip, QColor color);

} // namespace cel::ui
