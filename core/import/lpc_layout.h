// The layouts of the Liberated Pixel Cup: one universal sheet, or a file for each animation.
#pragma once

#include "import/layer_files.h"

namespace cel::lpc {

/// The files that are laid out so, each with its animation and side taken out of its trail.
QList<LayerFile> recognised(const QList<LayerFile>& files, ImageCache& images);
/// Whether a recognised file is beyond doubt: a universal sheet or a walk, in cells of the usual size.
bool isTypical(const LayerFile& file);
bool isOversize(const LayerFile& file);

Slicing slicingOf(const LayerFile& file);
/// Where each pose lies in the file. The keys mean the same in every file.
QMap<int, QRect> cellsOf(const LayerFile& file);

/// A clip for each animation and direction that is drawn. `frames` has the keys of cellsOf().
QList<Clip> clipsOf(const QMap<int, const Frame*>& frames);

} // namespace cel::lpc
