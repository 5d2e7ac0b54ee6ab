// For the formats that have no skins or characters.
#pragma once

#include "export/export_content.h"

namespace cel {

/// What the target takes of the project, as plain clips: its character in its outfit; or else single sprites
/// in its skins; or, if it names neither, every character as it starts, beside the clips that no character
/// plays. None after an error, or if it is cancelled.
std::optional<ExportContent> flattened(const ExportContent& whole, const ExportTarget& target,
                                       const QString& projectPath, Progress& progress,
                                       Diagnostics& diagnostics);

} // namespace cel
