// Strips that turn up in a folder whose other strips were imported.
#pragma once

#include "import/follow_art.h"

namespace cel {

/// Images in the project's recorded folders that are not sources, already known, or written by an export.
QStringList newImagesOf(const Project& project);
/// The new images and the folders themselves: what to watch, besides the art, to notice a new strip.
QStringList pathsForNewStrips(const Project& project);

/// Makes a source and clips of each new image that can be read, cut, named, anchored and timed like its
/// siblings. The renamed file of a missing source is left for Relink.
QList<ArtChange> addNewStrips(Project& project, const Art& art, ImageCache& images, Progress& progress);

/// After an import of `inputs` that gave `sources`, records the folders of strips that it took whole.
void recordImportedFolders(Project& project, const QStringList& inputs, const QList<Id>& sources);
/// Records the folders of sources in older projects, which have none recorded. An image that is there already
/// may have been left out on purpose, so it gets only a note.
void recordUnrecordedFolders(Project& project, Diagnostics& diagnostics);

} // namespace cel
