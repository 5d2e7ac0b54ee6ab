// Strips that turn up in a folder whose other strips were imported.
#pragma once

#include "import/follow_art.h"

namespace cel {

/// The images in the project's folders that it has not met.
QStringList newImagesOf(const Project& project);
/// Those, and the folders themselves: what must be watched, besides the art, to notice a new strip.
QStringList pathsForNewStrips(const Project& project);

/// Makes a source and clips of each new image that can be read, cut, named, anchored and timed like its
/// siblings. The renamed file of a missing source is left for Relink.
QList<ArtChange> addNewStrips(Project& project, const Art& art, ImageCache& images, Progress& progress);

/// After an import of `inputs` that gave `sources`, records the folders of strips that it took whole.
void recordImportedFolders(Project& project, const QStringList& inputs, const QList<Id>& sources);
/// Records the folders of sources from before folders were recorded. An image that is there already may have
/// been left out on purpose, so it gets only a note.
void recordUnrecordedFolders(Project& project, Diagnostics& diagnostics);

} // namespace cel
