#include "simulate/history/history_view.h"

#include "base/text.h"
#include "simulate/fight_wording.h"
#include "simulate/history/history_painting.h"
#include "theme/painting.h"

#include <QMouseEvent>

#include <cmath>

namespace cel::ui {

class HistoryView::Scrub : public Gesture {
public:
    Scrub(HistoryView& view, QPointF position)
        : m_view(view), m_before(view.m_simulation.tick()), m_wasPlaying(view.m_simulation.isPlaying())
    {
        seek(position);
    }

    void move(QPointF position, Qt::KeyboardModifiers /*modifiers*/) override { seek(position); }
    void cancel() override
    {
        m_view.m_simulation.seek(m_before);
        m_view.m_simulation.setPlaying(m_wasPlaying);
    }

private:
    void seek(QPointF position)
    {
        m_view.m_simulation.seek(std::llround(m_view.m_geometry.tickAt(position.x())));
    }

    HistoryView& m_view;
    qint64 m_before;
    bool m_wasPlaying;
};

HistoryView::HistoryView(Simulation& simulation) : m_simulation(simulation)
{
    setObjectName("simulate.history");
    setAccessibleName(tr("History"));
    setAccessibleDescription(tr("Page Up and Page Down rewind and go on; Up and Down scroll; + and − zoom"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus); // Not by a click, so that the stage keeps the keyboard through a rewind.
    setMinimumHeight(60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&simulation, &Simulation::advanced, this, &HistoryView::follow);
}

void HistoryView::follow()
{
    m_geometry.size = size();
    m_geometry.follow(m_simulation.history());
    m_geometry.scroll = std::clamp(m_geometry.scroll, 0, m_geometry.mostScroll(m_simulation.history()));
    update();
}

void HistoryView::resizeEvent(QResizeEvent* /*event*/)
{
    follow();
}

std::unique_ptr<Gesture> HistoryView::beginGesture(const QMouseEvent& press)
{
    if (press.button() != Qt::LeftButton)
        return nullptr;
    if (press.position().x() >= HistoryGeometry::gutter)
        return std::make_unique<Scrub>(*this, press.position());
    if (const auto lane = statesAt(press.position()))
        m_simulation.watch(lane->index, lane->part
                                            ? m_simulation.history().character().parts.at(lane->part.index).id
                                            : Id());
    return nullptr;
}

std::optional<HistoryGeometry::Lane> HistoryView::statesAt(QPointF position) const
{
    const History& history = m_simulation.history();
    for (const HistoryGeometry::Lane& lane : m_geometry.lanes(history)) {
        if (lane.kind == HistoryGeometry::Lane::Kind::States && (history.fighterCount() > 1 || lane.part) &&
            position.y() >= std::max(lane.rect.top(), HistoryGeometry::rulerHeight) &&
            position.y() <= lane.rect.bottom())
            return lane;
    }
    return std::nullopt;
}

QString HistoryView::windowAt(QPointF position, qint64 tick) const
{
    const History& history = m_simulation.history();
    if (tick < history.first() || tick > history.last())
        return {};
    for (const HistoryGeometry::Lane& lane : m_geometry.lanes(history)) {
        if (lane.kind == HistoryGeometry::Lane::Kind::Window && lane.rect.contains(position.toPoint()) &&
            isWindowOpen(history.at(tick), lane.index))
            return toQString(history.library().windows()[lane.index].name);
    }
    return {};
}

GestureWidget::Hover HistoryView::hoverAt(QPointF position)
{
    if (position.x() < HistoryGeometry::gutter && statesAt(position))
        return {tr("Click for its machine, verdicts and lanes"), Qt::PointingHandCursor};
    if (position.x() < HistoryGeometry::gutter)
        return {tr("The wheel scrolls through the parameters")};
    const History& history = m_simulation.history();
    const qint64 pointed = std::llround(m_geometry.tickAt(position.x()));
    if (const QString window = windowAt(position, pointed); !window.isEmpty())
        return {fill(tr("Tick %1: “%2” is open"), pointed, window)};
    const qint64 reach = std::llround(4 / m_geometry.tickWidth);
    for (qint64 tick = std::max(pointed - reach, history.first());
         tick <= std::min(pointed + reach, history.last()); ++tick) {
        if (const QStringList contacts = contactTextsOf(history, tick); !contacts.isEmpty())
            return {fill(tr("Tick %1: %2"), tick, contacts.join("; "))};
        if (const QStringList events = eventTextsOf(history.at(tick)); !events.isEmpty())
            return {fill(tr("Tick %1: %2"), tick, events.join(", "))};
    }
    return {tr("Drag the playhead to rewind; the wheel zooms, and with Shift scrolls")};
}

void HistoryView::keyPressEvent(QKeyEvent* event)
{
    constexpr double pagePixels = 90;
    constexpr int scrollPixels = 30;
    const int key = event->key();
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        m_simulation.seek(m_simulation.tick() +
                          std::llround((key == Qt::Key_PageUp ? -1 : 1) * pagePixels / m_geometry.tickWidth));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        m_geometry.zoom(key == Qt::Key_Minus ? 0.5 : 2,
                        m_geometry.xOf(static_cast<double>(m_simulation.tick())));
    else if (directionOf(*event).y() != 0)
        m_geometry.scroll += directionOf(*event).y() * scrollPixels;
    else
        GestureWidget::keyPressEvent(event);
    follow();
}

void HistoryView::wheelEvent(QWheelEvent* event)
{
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    if (event->position().x() < HistoryGeometry::gutter) {
        m_geometry.scroll -= qRound(notches * 30);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().x() != 0) {
        m_simulation.seek(
            m_simulation.tick() -
            std::llround((event->angleDelta().x() + event->angleDelta().y()) / 2.0 / m_geometry.tickWidth));
    } else {
        m_geometry.zoom(std::pow(1.25, notches), event->position().x());
    }
    follow();
}

void HistoryView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors::canvas);
    if (m_simulation.history().isEmpty())
        paintText(painter, rect(), tr("Every tick is recorded here, to rewind and to keep as a test."),
                  colors::muted, fonts::normal(), Qt::AlignHCenter);
    else
        paintHistory(painter, m_geometry, m_simulation.history());
}

} // namespace cel::ui
