// Paths to write to, as people type them where no shell has been over them.
#pragma once

#include <QString>

namespace cel {

/// Whether it starts from a place of its own instead of a given folder, as `~/game` and `C:\game` do. Such a
/// path is kept as it was typed, so that it means the same to whoever opens the project next.
bool namesItsOwnStart(const QString& path);

/// As resolvePath() and relativePath(), but for a path that is empty or names its own start, which stays.
QString resolveTypedPath(const QString& folder, const QString& typed);
QString typedPathFrom(const QString& folder, const QString& path);

/// With the home folder in place of a leading `~`.
QString withHomeFolder(const QString& path);

/// Why it starts from no place on this system; empty if it does.
QString whyNowhere(const QString& path);

} // namespace cel
