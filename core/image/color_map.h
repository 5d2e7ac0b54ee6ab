// Maps from one colour to another. Their colours are opaque, and stand for pixels of any alpha.
#pragma once

#include "base/diagnostic.h"
#include "image/frame_image.h"

#include <QMap>

#include <optional>

namespace cel {

using ColorMap = QMap<QRgb, QRgb>;

inline QRgb opaque(QRgb color)
{
    return color | ~RGB_MASK;
}

/// Each pixel keeps its alpha.
QImage recolored(const QImage& image, const ColorMap& colors);

/// The commonest colours of these images, most used first.
QList<QRgb> commonColorsOf(const QList<QImage>& images, qsizetype most);

/// What turns one image into the other. They are two versions of a picture, or two palettes with as many
/// colours in the same order. None, with an error at `place`, if they are neither.
std::optional<ColorMap> colorsBetween(const QImage& before, const QImage& after, const Place& place,
                                      Diagnostics& diagnostics);

} // namespace cel
