#include "timeline/timeline_view.h"

#include "timeline/timeline_gestures.h"
#include "timeline/timeline_painting.h"
#include "widgets/controls.h"

#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace cel::ui {

using Part = TimelineGeometry::Hit::Part;

TimelineView::TimelineView(Editor& editor, ClipPlayback& playback, QScrollBar& scrollBar)
    : m_editor(editor), m_playback(playback), m_scrollBar(scrollBar),
      m_addKey(iconButton(editor.commands.action("key.duplicate"))),
      m_addEvent(iconButton(editor.commands.action("key.addEvent")))
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumHeight(140);
    m_addKey->setParent(this);
    m_addEvent->setParent(this);
    connect(&playback, &ClipPlayback::rebuilt, this, &TimelineView::showClip);
    connect(&playback, &ClipPlayback::moved, this, &TimelineView::keepPlayheadInView);
    connect(&editor.document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&scrollBar, &QScrollBar::valueChanged, this, [this](int value) {
        m_geometry.scroll = value;
        update();
    });
}

void TimelineView::showClip()
{
    const Clip* clip = m_editor.document.clip();
    m_geometry.steps.assign(m_playback.steps().begin(), m_playback.steps().end());
    m_geometry.keyCount = clip != nullptr ? clip->keys.size() : 0;
    if (std::exchange(m_clip, m_editor.document.selection().clip) != m_editor.document.selection().clip)
        m_zoom = 1;
    relayout();
}

// The scale holds still under a gesture, which measures the mouse against it.
void TimelineView::relayout()
{
    m_geometry.size = size();
    if (gesture() == nullptr) {
        m_geometry.pixelsPerSecond = m_geometry.fittedScale() * m_zoom;
        m_scrollBar.setRange(0, qRound(m_geometry.overflow()));
        m_scrollBar.setPageStep(width() - TimelineGeometry::headerWidth);
    }
    for (const auto& [button, lane] :
         {std::pair(m_addKey, m_geometry.keysLane()), std::pair(m_addEvent, m_geometry.eventsLane())})
        button->setGeometry(TimelineGeometry::headerWidth - 28, qRound(lane.center().y()) - 12, 24, 24);
    update();
}

void TimelineView::keepPlayheadInView()
{
    const double x = m_geometry.xOf(m_playback.player().position());
    const double left = TimelineGeometry::headerWidth + TimelineGeometry::inset;
    const double right = width() - 2 * TimelineGeometry::inset;
    if (x < left || (x > right && gesture() == nullptr))
        m_scrollBar.setValue(m_scrollBar.value() + qRound(x - left));
    else if (x > right)
        m_scrollBar.setValue(m_scrollBar.value() + qRound(x - right));
    update();
}

std::unique_ptr<Gesture> TimelineView::beginGesture(const QMouseEvent& press)
{
    const TimelineGeometry::Hit hit = m_geometry.hitTest(press.position());
    if (press.button() != Qt::LeftButton)
        return nullptr;
    switch (hit.part) {
    case Part::Ruler:
        return std::make_unique<ScrubGesture>(m_playback, m_geometry, press.position());
    case Part::Key:
        return std::make_unique<ReorderGesture>(m_editor.document, m_playback, m_geometry, hit.step,
                                                press.modifiers());
    case Part::Handle:
        return std::make_unique<RetimeGesture>(m_editor.document, m_playback, m_geometry, hit.step,
                                               press.position());
    case Part::Events:
        // An event's marker straddles the start of its key.
        if (const qsizetype step = m_geometry.stepAt(press.position().x() + 6); step >= 0) {
            m_playback.scrubTo(m_geometry.steps[step].start);
            if (press.type() == QEvent::MouseButtonDblClick)
                m_editor.commands.action("key.addEvent")->trigger();
        }
        return nullptr;
    default:
        return nullptr;
    }
}

GestureWidget::Hover TimelineView::hoverAt(QPointF position)
{
    switch (m_geometry.hitTest(position).part) {
    case Part::Ruler:
        return {tr("Drag to scrub; Ctrl+wheel zooms")};
    case Part::Key:
        return {tr("Click to select, with Ctrl or Shift for several; drag to reorder")};
    case Part::Handle:
        return {tr("Drag to change how long the key lasts; Alt snaps more finely"), Qt::SizeHorCursor};
    case Part::Events:
        return {tr("Double-click to add an event to the key above")};
    default:
        return {};
    }
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintTimeline(painter, m_geometry, m_editor.document, m_playback.player().position());
    if (gesture() != nullptr)
        gesture()->paint(painter);
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    relayout();
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const int delta = event->angleDelta().x() + event->angleDelta().y();
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        m_scrollBar.setValue(m_scrollBar.value() - delta);
        return;
    }
    const rt::Flicks underMouse = m_geometry.timeAt(event->position().x());
    m_zoom = std::clamp(m_zoom * std::pow(1.25, delta / 120.0), 1.0 / 16, 16.0);
    relayout();
    m_scrollBar.setValue(m_scrollBar.value() + qRound(m_geometry.xOf(underMouse) - event->position().x()));
}

} // namespace cel::ui
