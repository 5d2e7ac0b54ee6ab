#pragma once

#include "art/art.h"

namespace cel {

/// The preset that is at this pixel of such a frame, if one is.
Anchor anchorAt(QPointF pixel, QSize frame);
/// Of the untrimmed frame; nothing if it is missing.
QSize frameSizeOf(const Key& key, const Art& art);
/// In the pixels of the key's frame.
QPointF anchorOf(const Key& key, const Clip& clip, const Art& art);

/// Moves anchors by `delta`, in the pixels of key `shown`. It moves the clip's if that key is the only one
/// given and has none of its own, or if all are given; otherwise, or with `keysAlone`, each key gets its own.
/// An anchor that lands on a preset becomes it.
void moveAnchor(Clip& clip, const QList<Id>& keys, qsizetype shown, const Art& art, QPointF delta,
                bool keysAlone);

enum class Alignment : quint8 { Feet, Centre };

/// Gives each key the anchor, in whole pixels, that puts its figure where that of key `reference` is.
/// A blank or missing frame is left alone.
void alignKeys(Clip& clip, const QList<Id>& keys, qsizetype reference, const Art& art, Alignment alignment);

} // namespace cel
