#pragma once

#include "readers/source_format.h"

namespace cel {

/// What has happened to a frame since it was recorded.
enum class Fate : quint8 {
    Unchanged,
    Moved,
    Repainted,
    Guessed, ///< Repainted while frames shifted, so it was told by its likeness and its neighbours.
    New,
};

/// A named picture.
struct Frame {
    QString name;
    Origin origin;
    FrameImage image;
    Fate fate = Fate::Unchanged;
    bool isRemoved = false; ///< Its source lists it so that it can be brought back, and nothing else has it.
};

struct FrameMatch {
    QList<Frame> frames; ///< One for each cut, in their order.
    QStringList lost;    ///< Recorded names that match no cut, less those of removed frames.
};

/// Gives each cut the name of the record that it continues, and the others names of their own.
///
/// An entry that is a real name is trusted first. One that is a cell or a number counts for little, so
/// pixels come next, and a name follows art that has moved. What is left has been repainted, and is paired
/// by likeness, by overlap, and by lying between the same neighbours.
FrameMatch matchFrames(const QList<FrameRecord>& records, const SourceContent& content);

/// What to save of these frames, keeping any unknown fields of `earlier` records of the same name.
QList<FrameRecord> recordsOf(const QList<Frame>& frames, const QList<FrameRecord>& earlier = {});

} // namespace cel
