#pragma once

#include "art/art.h"

namespace cel {

/// An anchor at this pixel of a frame of this size: a preset if one lies there, and otherwise a custom one.
Anchor anchorAt(QPointF pixel, QSize frame);
/// The untrimmed size of the key's frame; 0 × 0 if the frame is missing.
QSize frameSizeOf(const Key& key, const Art& art);
/// In the pixels of the key's frame.
QPointF anchorOf(const Key& key, const Clip& clip, const Art& art);

/// Moves the anchors of `keys` by `delta`, in the pixels of key `shown`. The clip's anchor moves if `keys` is
/// all of the keys, or one key with no anchor of its own. Otherwise, or with `keysAlone`, each key gets its
/// own anchor. An anchor that lands on a preset becomes that preset.
void moveAnchor(Clip& clip, const QList<Id>& keys, qsizetype shown, const Art& art, QPointF delta,
                bool keysAlone);

enum class Alignment : quint8 { Feet, Centre };

/// Gives each key the anchor, in whole pixels, that puts its figure where that of key `reference` is.
/// A blank or missing frame is left alone.
void alignKeys(Clip& clip, const QList<Id>& keys, qsizetype reference, const Art& art, Alignment alignment);

} // namespace cel
