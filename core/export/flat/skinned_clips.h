#pragma once

#include "export/narrowing.h"

namespace cel {

/// The narrowed project with its clips in its skins. With one skin, each clip is redrawn in it. With several,
/// each adds the clips that it changes, as SKIN/CLIP. Frames that are no longer needed are added to `spare`.
/// None after an error.
std::optional<ExportContent> withSkinnedClips(ExportContent content, SpareFrames& spare,
                                              const QString& projectPath, Diagnostics& diagnostics);

} // namespace cel
