#include "canvas/pixel_canvas.h"

#include "theme/theme.h"

#include <QPainter>
#include <QWheelEvent>
#include <QtMath>

namespace cel::ui {

class PixelCanvas::Pan : public Gesture {
public:
    Pan(PixelCanvas& canvas, QPointF from)
        : m_canvas(canvas), m_before(canvas.m_viewport), m_stayedFitted(canvas.m_staysFitted), m_last(from)
    {
        canvas.setCursor(Qt::ClosedHandCursor);
    }

    void move(QPointF position, Qt::KeyboardModifiers /*modifiers*/) override
    {
        m_canvas.m_viewport.pan(position - std::exchange(m_last, position));
        m_canvas.viewMovedByUser();
    }
    void finish() override { m_canvas.unsetCursor(); }
    void cancel() override
    {
        m_canvas.m_viewport = m_before;
        m_canvas.m_staysFitted = m_stayedFitted;
        finish();
    }

private:
    PixelCanvas& m_canvas;
    Viewport m_before;
    bool m_stayedFitted;
    QPointF m_last;
};

PixelCanvas::PixelCanvas(Content content)
{
    if (content == Content::Drawing)
        m_viewport.allowAnyScale();
    setAccessibleDescription(tr("Page Up and Page Down pan, and with Shift sideways"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PixelCanvas::fit()
{
    m_staysFitted = true;
    refit();
}

void PixelCanvas::setContent(const QRectF& bounds, QMarginsF margins, double largestFit)
{
    m_bounds = bounds;
    m_margins = margins;
    m_largestFit = largestFit;
    refit();
}

void PixelCanvas::bringIntoView(const QRectF& area)
{
    const QRectF room = QRectF(rect()) - m_margins;
    if (QRectF(rect()).contains(area))
        return;
    m_viewport.pan({std::max(room.left() - area.left(), std::min(room.right() - area.right(), 0.0)),
                    std::max(room.top() - area.top(), std::min(room.bottom() - area.bottom(), 0.0))});
    viewMovedByUser();
}

// The view holds still under a gesture, which measures the mouse against it.
void PixelCanvas::refit()
{
    m_viewport.setDeviceRatio(devicePixelRatioF());
    if (m_staysFitted && gesture() == nullptr)
        m_viewport.fit(m_bounds, QRectF(rect()) - m_margins, m_largestFit);
    emit viewChanged();
    update();
}

void PixelCanvas::zoomAt(int steps, QPointF fixed)
{
    m_viewport.zoom(steps, fixed);
    viewMovedByUser();
}

void PixelCanvas::viewMovedByUser()
{
    m_staysFitted = false;
    refit();
}

std::unique_ptr<Gesture> PixelCanvas::beginGesture(const QMouseEvent& press)
{
    if (press.button() == Qt::MiddleButton)
        return std::make_unique<Pan>(*this, press.position());
    return press.button() == Qt::LeftButton ? beginTool(press) : nullptr;
}

GestureWidget::Hover PixelCanvas::hoverAt(QPointF /*position*/)
{
    return {tr("The wheel zooms, a middle drag pans")};
}

bool PixelCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::ScreenChangeInternal) {
        refit();
    } else if (event->type() == QEvent::Leave) {
        emit pointed(std::nullopt);
    } else if (event->type() == QEvent::MouseMove) {
        const QPointF art = m_viewport.toArt(static_cast<QMouseEvent*>(event)->position()) - pixelOrigin();
        emit pointed(QPoint(qFloor(art.x()), qFloor(art.y())));
    }
    return GestureWidget::event(event);
}

void PixelCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors::canvas);
    paintContent(painter);
    if (gesture() != nullptr)
        gesture()->paint(painter);
}

void PixelCanvas::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_PageUp && event->key() != Qt::Key_PageDown) {
        GestureWidget::keyPressEvent(event);
        return;
    }
    const double share = event->key() == Qt::Key_PageUp ? 0.25 : -0.25;
    m_viewport.pan(event->modifiers().testFlag(Qt::ShiftModifier) ? QPointF(share * width(), 0)
                                                                  : QPointF(0, share * height()));
    viewMovedByUser();
}

void PixelCanvas::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends fractions of a notch.
    m_wheelRest += event->angleDelta().y();
    const int steps = m_wheelRest / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
    if (steps != 0 && gesture() == nullptr)
        zoomAt(steps, event->position());
}

} // namespace cel::ui
