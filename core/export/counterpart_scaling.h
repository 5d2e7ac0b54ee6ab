// What scaling, or not trimming, must do for skins.
#pragma once

#include "export/export_content.h"

namespace cel {

/// Scales the counterparts that are empty, and takes them off the list, so that they never get pixels.
void scaleEmptyCounterparts(QList<Frame*>& frames, const ExportContent& content, double scale);

/// The runtime centres a counterpart to a whole pixel, so one with an odd difference in size would shift by
/// being scaled. This gives it a clear margin that makes up for that. `scaled` is the content's art at the
/// new size.
void keepCounterpartsInPlace(QList<SourceArt>& scaled, ExportContent& content, double scale);

} // namespace cel
