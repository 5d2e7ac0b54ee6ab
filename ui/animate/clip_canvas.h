#pragma once

#include "animate/clip_playback.h"
#include "canvas/pixel_canvas.h"

namespace cel::ui {

/// Shows the key under the playhead as a game would draw it, with its anchor, which can be dragged.
class ClipCanvas : public PixelCanvas {
    Q_OBJECT

public:
    ClipCanvas(Editor& editor, ClipPlayback& playback);

    /// In the widget's pixels.
    [[nodiscard]] QPointF anchorPosition() const { return spriteView().toWidget(QPointF()); }

protected:
    void paintContent(QPainter& painter) override;
    std::unique_ptr<Gesture> beginTool(const QMouseEvent& press) override;
    Hover hoverAt(QPointF position) override;
    [[nodiscard]] QPointF pixelOrigin() const override;

private:
    void showClip();
    void paintAnchor(QPainter& painter) const;
    [[nodiscard]] bool isOnAnchor(QPointF position) const;
    [[nodiscard]] Viewport spriteView() const;

    Document& m_document;
    ClipPlayback& m_playback;
    Id m_clip;
    std::uint32_t m_paintedKey = 0;
    QPointF
        m_spritePosition; ///< In art pixels. It moves with a dragged anchor, so that the picture does not.
};

} // namespace cel::ui
