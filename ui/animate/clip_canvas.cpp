#include "animate/clip_canvas.h"

#include "animate/anchor_drag.h"
#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "theme/painting.h"

#include <QMouseEvent>

namespace cel::ui {
namespace {

constexpr double anchorRadius = 7;

} // namespace

ClipCanvas::ClipCanvas(Editor& editor, ClipPlayback& playback)
    : m_document(editor.document), m_playback(playback)
{
    setObjectName("animate.canvas");
    setAccessibleName(tr("Clip canvas"));
    connect(&playback, &ClipPlayback::rebuilt, this, &ClipCanvas::showClip);
    connect(&playback, &ClipPlayback::moved, this, [this] {
        if (m_playback.player().key() != m_paintedKey)
            update();
    });
}

void ClipCanvas::showClip()
{
    const bool isAnother = std::exchange(m_clip, m_document.selection().clip) != m_document.selection().clip;
    setContent(libraryBounds(m_playback.library()).translated(m_spritePosition), {32, 32, 32, 36}, 16);
    if (isAnother)
        fit();
}

Viewport ClipCanvas::spriteView() const
{
    Viewport view = viewport();
    view.pan(m_spritePosition * view.scale());
    return view;
}

QPointF ClipCanvas::pixelOrigin() const
{
    return m_spritePosition + frameBounds(m_playback.library(), m_playback.player().pose()).topLeft();
}

void ClipCanvas::paintContent(QPainter& painter)
{
    const rt::Pose pose = m_playback.player().pose();
    m_paintedKey = m_playback.player().key();
    if (!pose) {
        paintText(painter, rect(), tr("This clip has no keys. In Slice, select frames and add them to it."),
                  colors::muted, fonts::normal(), Qt::AlignHCenter);
        return;
    }
    const Viewport view = spriteView();
    const QRectF frame = view.toWidget(frameBounds(m_playback.library(), pose));
    paintChecker(painter, frame);
    paintRounded(painter, frame.adjusted(-1, -1, 1, 1), Qt::transparent, colors::button, 0);
    paintGround(painter, view);
    paintPose(painter, view, m_document.art(), pose);
    paintShapes(painter, view, pose, true);
    paintAnchor(painter);
}

void ClipCanvas::paintAnchor(QPainter& painter) const
{
    const QPointF at = anchorPosition();
    const double arm = 2 * anchorRadius;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    // A dark edge keeps it visible on any art.
    for (const QPen& pen : {QPen(colors::canvas, 4.5), QPen(colors::accent, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, anchorRadius, anchorRadius);
        painter.drawLine(at - QPointF(arm, 0), at + QPointF(arm, 0));
        painter.drawLine(at - QPointF(0, arm), at + QPointF(0, arm));
    }
    const rt::Vec2 anchor = m_playback.player().pose().anchor();
    const auto shown = [](float value) { return std::round(value * 100.0) / 100; };
    const QString text = fill(tr("anchor · %1, %2"), shown(anchor.x), shown(anchor.y));
    const QRect plate(at.toPoint() + QPoint(18, 7), tagSize(text).toSize());
    paintRounded(painter, plate, colors::faded(colors::canvas, 0.85), Qt::transparent, 4);
    paintText(painter, plate, text, colors::accent, fonts::small(), Qt::AlignHCenter);
}

bool ClipCanvas::isOnAnchor(QPointF position) const
{
    return m_playback.player().pose() && QLineF(position, anchorPosition()).length() <= 2 * anchorRadius;
}

std::unique_ptr<Gesture> ClipCanvas::beginTool(const QMouseEvent& press)
{
    if (!isOnAnchor(press.position()))
        return nullptr;
    m_playback.setPlaying(false);
    const rt::Pose pose = m_playback.player().pose();
    const AnchorDrag::Start start{m_playback.player().key(),
                                  frameBounds(m_playback.library(), pose).size().toSize(),
                                  {pose.anchor().x, pose.anchor().y},
                                  press.position(),
                                  viewport().scale(),
                                  pose.flipped()};
    return std::make_unique<AnchorDrag>(m_document, start, [this, from = m_spritePosition](QPointF moved) {
        m_spritePosition = from + moved;
    });
}

GestureWidget::Hover ClipCanvas::hoverAt(QPointF position)
{
    if (isOnAnchor(position))
        return {tr("Drag to move the anchor; Ctrl+arrows nudge it"), Qt::SizeAllCursor};
    return PixelCanvas::hoverAt(position);
}

} // namespace cel::ui
