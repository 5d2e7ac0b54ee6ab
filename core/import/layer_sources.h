// Sources that are layers of another. Their frames are known by their places alone, since a layer's pictures
// are often blank or the same, and take their names from the original's frames in those places.
#pragma once

#include "art/art.h"

namespace cel {

/// A frame of a layer.
struct LayerSpot {
    Origin own;
    Origin original; ///< The frame that it goes with.
    QString ending;  ///< What follows the layer's name in its own, if the original does not say.
};

/// The original's slicing for a sheet of this size, which may have larger cells. None if it does not fit.
std::optional<Slicing> slicingLike(const SourceArt& original, QSize sheet);

/// For a sheet of this size. The original may be empty.
QList<LayerSpot> spotsOnSheet(const SourceArt& original, const Slicing& slicing, QSize sheet);
/// For a layer that has its frames where the original has.
QList<LayerSpot> spotsOf(const SourceArt& original);

QList<FrameRecord> recordsAt(const QList<LayerSpot>& spots, const SourceArt& original, const Source& layer);

/// Adds a source with those records, under a name that leaves its frames' names free. Returns its name.
QString addLayerSource(Project& project, Source layer, const QList<LayerSpot>& spots,
                       const SourceArt& original);

/// The sources that skins use as layers, each with the name of its original.
QHash<Id, QString> layersIn(const Project& project);
/// The layer, cut and named as its original now is.
Source alignedWith(const SourceArt& original, Source layer, const Art& art);

} // namespace cel
