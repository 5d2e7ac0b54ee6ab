#pragma once

#include "readers/source_format.h"

namespace cel {

/// What has happened to a frame since it was recorded.
enum class Fate : quint8 {
    Unchanged,
    Moved,
    Repainted,
    Guessed, ///< Repainted while frames shifted, so it was matched by likeness and by its neighbours.
    New,
};

/// A named picture.
struct Frame {
    QString name;
    Origin origin;
    FrameImage image;
    Fate fate = Fate::Unchanged;
    /// Removed by the user. Only its source still lists it, so that it can be restored.
    bool isRemoved = false;
};

struct FrameMatch {
    QList<Frame> frames; ///< One for each cut, in their order.
    QStringList lost;    ///< Recorded names that match no cut, less those of removed frames.
};

/// Gives each cut the name of the record that it continues, and the others names of their own.
///
/// A cut is matched first by its entry in the file, if that is a real name and not a cell or a number. Then
/// it is matched by its pixels, so that a name follows art that has moved. The remaining cuts have been
/// repainted, and are matched by likeness, by overlap, and by lying between the same neighbours.
FrameMatch matchFrames(const QList<FrameRecord>& records, const SourceContent& content);

/// What to save of these frames, keeping any unknown fields of `earlier` records of the same name.
QList<FrameRecord> recordsOf(const QList<Frame>& frames, const QList<FrameRecord>& earlier = {});

} // namespace cel
