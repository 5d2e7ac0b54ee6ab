#pragma once

#include "document/document.h"

#include <celwright/project.hpp>

namespace celwright {

struct Project::State {
    cel::LoadedProject loaded; ///< The path is never empty. The digest is empty until there is a file.
};

Report reportOf(const cel::Diagnostics& diagnostics);
Report errorAt(const cel::Place& place, const QString& cause);

/// Resolved against the working folder. Empty stays empty.
QString absolutePathOf(const std::filesystem::path& path);

} // namespace celwright
