// Output paths as people type them, with no shell to expand `~`.
#pragma once

#include <QString>

namespace cel {

/// Whether the path starts with `~`, or with something that this system cannot resolve, such as `C:\` on
/// Linux. Such a path is kept as it was typed, so that it means the same to whoever opens the project next.
bool namesItsOwnStart(const QString& path);

/// As resolvePath() and relativePath(), except that an empty path, or one that namesItsOwnStart(), is
/// unchanged.
QString resolveTypedPath(const QString& folder, const QString& typed);
QString typedPathFrom(const QString& folder, const QString& path);

/// With the home folder in place of a leading `~`.
QString withHomeFolder(const QString& path);

/// Why this system cannot resolve the start of the path; empty if it can.
QString whyNowhere(const QString& path);

} // namespace cel
