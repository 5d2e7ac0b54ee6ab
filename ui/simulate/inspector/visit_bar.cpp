#include "simulate/inspector/visit_bar.h"

#include "theme/painting.h"

#include <QMouseEvent>

namespace cel::ui {
namespace {

constexpr int arrowWidth = 16;

} // namespace

VisitBar::VisitBar(Simulation& simulation) : m_simulation(simulation)
{
    setObjectName("simulate.visits");
    setAccessibleName(tr("This tick"));
    setAccessibleDescription(tr("Up and Down show the verdicts in each state that the tick went through"));
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(28);
    connect(&simulation, &Simulation::advanced, this, [this] {
        QStringList states;
        for (const Visit& visit : m_simulation.explanation().visits)
            states.append(visit.state);
        if (states != m_states || m_chosen != m_simulation.chosenVisit())
            update();
        m_states = states;
        m_chosen = m_simulation.chosenVisit();
    });
}

QRect VisitBar::chipRect(qsizetype visit) const
{
    const int captionWidth =
        metrics::padding + QFontMetrics(fonts::small()).horizontalAdvance(tr("This tick")) + 8;
    const int widest =
        (width() - captionWidth - metrics::padding + arrowWidth) / static_cast<int>(m_states.size()) -
        arrowWidth;
    QRect chip(captionWidth - arrowWidth, 5, 0, 18);
    for (qsizetype index = 0; index <= visit; ++index)
        chip = {chip.right() + 1 + arrowWidth, chip.y(),
                std::min(static_cast<int>(tagSize(m_states[index]).width()), widest), chip.height()};
    return chip;
}

qsizetype VisitBar::visitAt(QPointF position) const
{
    qsizetype visit = m_states.size() - 1;
    while (visit >= 0 && !chipRect(visit).contains(position.toPoint()))
        --visit;
    return visit;
}

std::unique_ptr<Gesture> VisitBar::beginGesture(const QMouseEvent& press)
{
    const qsizetype visit = visitAt(press.position());
    m_simulation.chooseVisit(visit == m_chosen ? -1 : visit);
    return nullptr;
}

GestureWidget::Hover VisitBar::hoverAt(QPointF position)
{
    const qsizetype visit = visitAt(position);
    if (visit < 0 || m_states.size() == 1)
        return {};
    const bool isPassed = visit > 0 && visit < m_states.size() - 1;
    return {(isPassed ? tr("Passed through %1 without drawing it; click for the verdicts there")
                      : tr("Click for the verdicts in %1"))
                .arg(m_states.at(visit)),
            Qt::PointingHandCursor};
}

void VisitBar::keyPressEvent(QKeyEvent* event)
{
    if (const int way = directionOf(*event).y(); way != 0)
        m_simulation.chooseVisit(std::clamp<qsizetype>(m_chosen + way, -1, m_states.size() - 1));
    else
        GestureWidget::keyPressEvent(event);
}

void VisitBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors::faded(colors::canvas, 0.6));
    paintText(painter, rect().adjusted(metrics::padding, 0, 0, 0), tr("This tick"), colors::muted,
              fonts::small());
    for (qsizetype visit = 0; visit < m_states.size(); ++visit) {
        const QRect chip = chipRect(visit);
        const bool isPassed = visit > 0 && visit < m_states.size() - 1;
        paintRounded(painter, chip, isPassed ? QColor(Qt::transparent) : colors::button,
                     visit == m_chosen ? colors::accent : colors::button, 4);
        paintText(painter, chip, m_states.at(visit), isPassed ? colors::muted : colors::text, fonts::small(),
                  Qt::AlignHCenter);
        if (visit > 0)
            paintText(painter, {chip.x() - arrowWidth, chip.y(), arrowWidth, chip.height()}, "→",
                      colors::muted, fonts::small(), Qt::AlignHCenter);
    }
}

} // namespace cel::ui
