#pragma once

#include "art/art.h"

namespace cel {

/// Gives the frames of sheets and folders the maps that lie beside their images, unless they have them
/// already. A file that any of the sources uses as art is no map.
void attachMaps(QList<std::shared_ptr<const SourceArt>>& sources, ImageCache& images, ReadScope& scope);

bool hasMap(const SourceArt& art, MapKind kind);
/// Whether both have the same maps, and the same faults in them.
bool haveSameMaps(const SourceArt& a, const SourceArt& b);
/// The files whose coming, going or changing would change the maps of the project's art.
QStringList pathsForMaps(const Project& project, const Art& art);

} // namespace cel
