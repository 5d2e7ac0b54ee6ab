#pragma once

#include "document/document.h"

#include <celwright/project.hpp>

namespace celwright {

struct Project::State {
    cel::LoadedProject loaded; ///< Its path is never empty, and its digest is until it has a file.
};

Report reportOf(const cel::Diagnostics& diagnostics);
Report errorAt(const cel::Place& place, const QString& cause);

/// Taken against the working folder. Empty stays empty.
QString absolutePathOf(const std::filesystem::path& path);

} // namespace celwright
