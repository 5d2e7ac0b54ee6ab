#pragma once

#include "base/diagnostic.h"

#include <QByteArray>

#include <optional>

namespace cel {

/// A path as stored in a file, made absolute against `folder`. Backslashes count as slashes.
QString resolvePath(const QString& folder, const QString& stored);

/// `path` if it exists, or else the one existing path that differs from it only in letter case, as
/// happens to projects made on Windows or macOS. Otherwise `path`.
QString matchCaseOnDisk(const QString& path);

/// For messages: relative to the working folder if it lies inside it.
QString displayPath(const QString& path);

std::optional<QByteArray> readFile(const QString& path, Diagnostics& diagnostics);

/// Text that may be UTF-16 or have a BOM, as plain UTF-8.
QByteArray toUtf8(const QByteArray& bytes);

/// Makes the folder that `file` is to be written in.
bool makeFolderFor(const QString& file, Diagnostics& diagnostics);

/// Leaves either the old file or the whole new one.
bool writeFileAtomically(const QString& path, const QByteArray& bytes, Diagnostics& diagnostics);

} // namespace cel
