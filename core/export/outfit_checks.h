#pragma once

#include "export/export_format.h"

namespace cel {

/// Reports what is wrong with a target's skins, character and outfit. It clears those that the format has no
/// use for, and gives an outfit the project's only character if it names none.
void checkOutfit(ExportTarget& target, const ExportFormat& format, const Project& project, const Place& place,
                 Diagnostics& diagnostics);

} // namespace cel
