// What becomes of a frame's maps when the frame is changed. In a normal map, red is right and green is up.
#pragma once

#include "image/frame_image.h"

#include <QTransform>

namespace cel {

/// What stands where there is no map: a normal that faces the viewer, or black.
QRgb blankOf(MapKind kind);

/// For the mirrored frame: each is mirrored, and so is each normal.
PerMap<QImage> mirroredMaps(const PerMap<QImage>& maps);
/// Turns each normal a quarter clockwise, and leaves it in its place.
QImage withTurnedNormals(const QImage& map);

/// A map that is opaque wherever it or the frame's `pixels` are drawn, and clear elsewhere. It may be null.
QImage solidMap(const QImage& map, MapKind kind, const QImage& pixels);
/// Gives every clear pixel the blank value, and makes all of them opaque.
void fillWithBlank(QImage& map, MapKind kind);

/// The map, as large as the untrimmed frame; null if the frame has none.
QImage untrimmedMap(const FrameImage& frame, MapKind kind);
/// The map of `frame`, for `scaled`, which is that frame smoothly scaled.
QImage smoothlyScaledMap(const FrameImage& frame, MapKind kind, const FrameImage& scaled);

/// One of the frames that were drawn into another.
struct MapLayer {
    FrameImage image;
    QTransform placing; ///< From its trimmed pixels to the other, untrimmed. It may turn and mirror.
};

/// Gives `composed` the maps of the layers that it was drawn from, listed from back to front.
void composeMaps(FrameImage& composed, const QList<MapLayer>& layers);

} // namespace cel
