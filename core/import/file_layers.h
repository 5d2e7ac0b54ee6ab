// An Aseprite file's layers as the parts of a character. The whole file's source keeps the clips.
#pragma once

#include "art/art.h"

namespace cel {

/// A layer or group that is drawn as a source of its own.
struct FileLayer {
    QString path;
    QString part;
    QString choice; ///< Its name, if it is one of several for its part.
    bool isShown = true;
};

/// From back to front: the topmost layers and groups, but for a group that shows one of several, each of
/// those.
/// A group stays one part, or a slot, as the `known` sources have it.
QList<FileLayer> fileLayersOf(const SourceArt& whole, const QList<Source>& known = {});

/// Adds a source and a skin for each, and a character whose leading part plays `clip`. Returns the character,
/// which is the one that has these parts already, if there is one.
Id addFileLayers(Project& project, const SourceArt& whole, const QString& name, const QString& clip);

/// Follows layers that have been added, renamed, moved or removed. False if there was nothing to do.
bool followFileLayers(Project& project, const SourceArt& whole);

} // namespace cel
