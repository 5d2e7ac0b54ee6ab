// Draws the layers of small dolls.
#pragma once

#include "support/aseprite_builder.h"

namespace cel::test {

/// A sheet with `figure` at `place` in each cell, a different picture every time, but for the `blank` cells.
inline QImage layerSheet(QSize cells, int cell, QRect figure, int seed, const QList<int>& blank = {})
{
    QImage sheet = clearImage(cells * cell);
    for (int index = 0; index < cells.width() * cells.height(); ++index) {
        const QPoint corner = QPoint(index % cells.width(), index / cells.width()) * cell;
        if (!blank.contains(index))
            copyPixels(distinctPixels(figure.size(), seed + index), sheet, corner + figure.topLeft());
    }
    return sheet;
}

inline QImage bodySheet(QSize cells, int seed = 0)
{
    return layerSheet(cells, 32, {4, 2, 24, 29}, seed);
}

inline QImage hairSheet(QSize cells, int seed, const QList<int>& blank = {})
{
    return layerSheet(cells, 32, {10, 0, 9, 4}, seed, blank);
}

inline QImage lpcSheet(QSize cells, int seed, int cell = 64)
{
    return layerSheet(cells, cell, {cell / 2 - 4, cell / 2 + 20, 8, 10}, seed);
}

/// Layers of one pixel each, side by side. `poses` tells the frames apart; a name that begins with `-` is in
/// the group before it, one that ends with `/` is a group, and one with `?` is hidden.
inline QByteArray layeredAseprite(const QByteArrayList& layers, const QList<int>& poses,
                                  const QByteArrayList& tags)
{
    QList<QByteArrayList> frames(poses.size());
    for (const QByteArray& given : layers) {
        const QByteArray name = QByteArray(given).replace("-", "").replace("/", "").replace("?", "");
        frames[0].append(ase::layer(name, {.flags = given.contains('?') ? 0 : 1,
                                           .kind = given.endsWith('/') ? 1 : 0,
                                           .level = given.startsWith('-') ? 1 : 0}));
    }
    frames[0].append(ase::tags(tags));
    for (int frame = 0; frame < poses.size(); ++frame) {
        for (int index = 0; index < layers.size(); ++index) {
            // Only the body moves, so the other layers' pictures cannot tell their frames apart.
            const int red = layers[index] == "body" ? 20 * poses[frame] : 255;
            const int x = static_cast<int>(layers[index].size());
            if (!layers[index].endsWith('/'))
                frames[frame].append(ase::row(index, {qRgb(red, x, 0)}, x));
        }
    }
    return ase::file(frames, {.size = {12, 1}});
}

} // namespace cel::test
