#pragma once

#include "animate/canvas_grip.h"
#include "animate/clip_playback.h"
#include "canvas/pixel_canvas.h"
#include "document/character_preview.h"

namespace cel::ui {

struct CanvasPress;

/// Shows the key under the playhead as a game would draw it, and edits its anchor, points, boxes and motion.
class ClipCanvas : public PixelCanvas {
    Q_OBJECT

public:
    ClipCanvas(Editor& editor, ClipPlayback& playback, ViewOptions& options);

    /// In the widget's pixels.
    [[nodiscard]] QPointF anchorPosition() const { return spriteView().toWidget(QPointF()); }
    /// A spot of the ground, in the widget's pixels: under the sprite, unless that travels.
    [[nodiscard]] QPointF groundPosition() const { return groundView().toWidget(QPointF()); }
    /// Those that are not hidden.
    [[nodiscard]] QList<ShownMark> marks() const;
    /// The parts round the clip, with its own among them; none if it is drawn alone.
    [[nodiscard]] rt::PlacedPoses parts() const;

protected:
    void paintContent(QPainter& painter) override;
    std::unique_ptr<Gesture> beginTool(const QMouseEvent& press) override;
    Hover hoverAt(QPointF position) override;
    [[nodiscard]] QPointF pixelOrigin() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void showClip();
    /// False if nothing that it shows has changed.
    bool refreshCharacter();
    void fitClip();
    [[nodiscard]] QRectF characterBounds() const;
    void paintBackdrop(QPainter& painter, const QRectF& frame) const;
    void paintGroundLine(QPainter& painter) const;
    void paintOnionSkin(QPainter& painter) const;
    void paintSprite(QPainter& painter) const;
    void paintMarks(QPainter& painter, const QList<ShownMark>& marks) const;
    void paintAnchor(QPainter& painter) const;
    void useToolInTheMiddle();
    [[nodiscard]] CanvasPress pressAt(QPointF position) const;
    void selectMark(const Mark& mark);
    [[nodiscard]] CanvasGrip gripAt(QPointF position) const;
    /// The point that carries the part whose pixel is there; empty if there is none.
    [[nodiscard]] QString pointCarryingAt(QPointF position) const;
    /// The key under the playhead, where the character has it.
    [[nodiscard]] rt::PlacedPose placed() const;
    /// Turns and mirrors what is drawn for the clip alone as its carrier does.
    [[nodiscard]] QTransform carriedTransform() const;
    [[nodiscard]] bool showsPath() const { return m_options.tool == Tool::Motion; }
    /// In art pixels.
    [[nodiscard]] QPointF spritePlace() const;
    [[nodiscard]] Viewport characterView() const;
    [[nodiscard]] Viewport spriteView() const;
    [[nodiscard]] Viewport groundView() const;

    Editor& m_editor;
    Document& m_document;
    ClipPlayback& m_playback;
    ViewOptions& m_options;
    Id m_clip;
    std::uint32_t m_paintedKey = 0;
    CharacterPreview m_character;
    /// In art pixels. It moves with a dragged anchor, so that the picture does not.
    QPointF m_spritePosition;
};

} // namespace cel::ui
