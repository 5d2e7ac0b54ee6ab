#pragma once

#include "simulate/simulation.h"
#include "widgets/gesture.h"

namespace cel::ui {

/// Where a machine's states and groups lie on the board, in the widget's pixels.
struct BoardLayout {
    struct Group {
        QString name;
        qsizetype stateCount;
        QRect rect;
    };

    QList<QRect> cards; ///< One for each state. The rules that lead to it are listed just above.
    QList<Group> groups;
    int height = 0;

    static BoardLayout of(const Machine& machine, int width);
};

/// The selected machine's states as cards, with the rules that lead to each and the one that is playing.
class StateBoard : public GestureWidget {
    Q_OBJECT

public:
    StateBoard(Editor& editor, Simulation& simulation);

    [[nodiscard]] QRect cardRect(qsizetype state) const { return m_layout.cards.at(state); }

protected:
    std::unique_ptr<Gesture> beginGesture(const QMouseEvent& press) override;
    Hover hoverAt(QPointF position) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void relayout();
    void paintState(QPainter& painter, const Machine& machine, qsizetype index) const;
    void paintWaysIn(QPainter& painter, const Machine& machine, qsizetype index) const;
    [[nodiscard]] const State* stateAt(QPointF position) const;

    Document& m_document;
    Simulation& m_simulation;
    BoardLayout m_layout;
    std::pair<rt::StateId, QList<rt::Verdict>> m_painted;
};

} // namespace cel::ui
