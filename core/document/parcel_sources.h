// The art that copied keys take with them to another project.
#pragma once

#include "art/art.h"

namespace cel {

/// Those that the keys show, and the originals of any that are recolours.
QList<Source> sourcesForKeys(const QList<Key>& keys, const Project& project, const Art& art);

/// Adds those of the sources that the keys need and the project lacks. Returns the names that their frames
/// have there.
QHash<QString, QString> adoptSources(Project& project, const Art& art, const QList<Source>& sources,
                                     const QList<Key>& keys);

} // namespace cel
