// What an export may not overwrite, even when it is forced.
#pragma once

#include "export/built_export.h"

namespace cel {

/// False, with an error, if a file would replace one of the export's inputs, or become a frame of one.
bool sparesInputs(const BuiltExport& built, Diagnostics& diagnostics);

/// False, with an error, if a folder, a device or a ring of links is at this real path.
bool canHoldFile(const QString& path, Diagnostics& diagnostics);

} // namespace cel
