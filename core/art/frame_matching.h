#pragma once

#include "formats/source_format.h"

namespace cel {

/// A named picture.
struct Frame {
    QString name;
    Origin origin;
    FrameImage image;
};

struct FrameMatch {
    QList<Frame> frames; ///< One for each cut, in their order.
    QStringList moved;   ///< Names that are now somewhere else in the source.
    QStringList lost;    ///< Recorded names that match no cut.
};

/// Gives each cut the name of the record that it continues: first by pixels, so that a name follows art
/// that has moved, then by origin, so that it survives a repaint. Other cuts get names of their own.
FrameMatch matchFrames(const QList<FrameRecord>& records, const QList<Cut>& cuts);

/// What to save of these frames, keeping any unknown fields of `earlier` records of the same name.
QList<FrameRecord> recordsOf(const QList<Frame>& frames, const QList<FrameRecord>& earlier = {});

} // namespace cel
