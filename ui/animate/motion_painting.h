// Shows a clip's motion on its canvas. A viewport here has the lap's start at (0, 0).
#pragma once

#include "animate/clip_playback.h"
#include "canvas/viewport.h"

class QPainter;

namespace cel::ui {

/// All that the sprite covers on its way, in art pixels.
QRectF boundsAlongPath(const ClipPlayback& playback);
/// A faint copy of the sprite wherever a key puts it, but for where it is now.
void paintPathGhosts(QPainter& painter, const Viewport& view, const Art& art, const ClipPlayback& playback);
/// The path, with an arrow for the motion of the key on show. `move` is that key's.
void paintPath(QPainter& painter, const Viewport& view, const ClipPlayback& playback, QPointF move);
/// Marks along the ground, by which it can be seen to pass.
void paintGroundMarks(QPainter& painter, const Viewport& view);

} // namespace cel::ui
