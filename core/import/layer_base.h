// Importing the art that layers are laid over, which alone gets clips.
#pragma once

#include "import/layer_files.h"

namespace cel {

/// As importInto() would. If its one sheet has no plain grid, the grid is sought with `layers` drawn on it.
std::optional<ImportResult> importBase(const Project& project, const Choice& base,
                                       const QList<Choice>& layers, const ImportOptions& options,
                                       const ReadContext& context);
/// With the clips that the Liberated Pixel Cup's layout gives.
std::optional<ImportResult> importLpcBase(const Project& project, const Choice& base,
                                          const ImportOptions& options, const ReadContext& context);

/// The sheet or folder that has this image, and that a clip shows. Null if there is none.
const SourceArt* sourceReading(const QString& image, const Project& project, const Art& art);
/// The frames of a file of the Liberated Pixel Cup, by the keys of lpc::cellsOf().
QMap<int, const Frame*> framesByPose(const LayerFile& file, const SourceArt& art);

} // namespace cel
