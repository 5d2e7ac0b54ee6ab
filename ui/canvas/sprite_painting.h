// Draws what the runtime says to draw. In a viewport's art pixels, the sprite's position is (0, 0).
#pragma once

#include "art/art.h"
#include "canvas/viewport.h"

#include <celwright/library.hpp>
#include <celwright/placed_pose.hpp>

class QPainter;

namespace cel::ui {

/// Draws only the part of an image that shows. `corner` is in art pixels.
void paintPixels(QPainter& painter, const Viewport& view, const QImage& image, QPointF corner);

/// A frame that is missing shows as a crossed box.
void paintPose(QPainter& painter, const Viewport& view, const Art& art, const rt::Pose& pose);
/// With its anchor on `at`, in the widget's pixels, and turned clockwise about it.
void paintTurnedPose(QPainter& painter, QPointF at, double scale, double degrees, const Art& art,
                     const rt::Pose& pose);
/// One part of a character, whose position is (0, 0).
void paintPlacedPose(QPainter& painter, const Viewport& view, const Art& art, const rt::PlacedPose& placed);
/// Tinted and faint, for an onion skin.
void paintGhost(QPainter& painter, const Viewport& view, const Art& art, const rt::Pose& pose, QColor tint,
                double opacity);
/// Points and boxes, in the project's colours and with no labels.
void paintShapes(QPainter& painter, const Viewport& view, const rt::Pose& pose, const Project& project);
void paintShapes(QPainter& painter, const Viewport& view, const rt::PlacedPose& placed,
                 const Project& project);
/// Over `area`, in art pixels, if they are large enough.
void paintPixelGrid(QPainter& painter, const Viewport& view, const QRectF& area);
/// A level line through the sprite's position.
void paintGround(QPainter& painter, const Viewport& view);

/// The untrimmed frame of a pose.
QRectF frameBounds(const rt::Library& library, const rt::Pose& pose);
/// The pixels that are drawn, about the character's position.
QRectF boundsOf(const rt::PlacedPose& placed);
QRectF boundsOf(const rt::PlacedPoses& poses);
/// Whether it draws a pixel that is not clear at this spot, which is measured from the character's position.
bool covers(const rt::PlacedPose& placed, const Art& art, QPointF spot);
/// Of every key of every clip, with the sprite's position.
QRectF libraryBounds(const rt::Library& library);

enum class Crop : quint8 { Untrimmed, Trimmed };

/// A frame centred in `area`, enlarged by a whole number or shrunk smoothly. Null shows as missing.
void paintThumbnail(QPainter& painter, const QRect& area, const Frame* frame, Crop crop,
                    bool flipped = false);

} // namespace cel::ui
