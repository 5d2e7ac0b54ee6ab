#pragma once

#include "base/input_limits.h"

#include <QByteArray>

#include <optional>

class QIODevice;

namespace cel {

/// A path as stored in a file, made absolute against `folder`. Backslashes count as slashes.
QString resolvePath(const QString& folder, const QString& stored);
/// The reverse. Both hold whether or not `folder` is reached through a link.
QString relativePath(const QString& folder, const QString& path);

/// `path` if it exists, or else the one existing path that differs from it only in letter case, as
/// happens to projects made on Windows or macOS. Otherwise `path`.
QString matchCaseOnDisk(const QString& path);

/// For messages: relative to the working folder if it lies inside it.
QString displayPath(const QString& path);

/// Refuses a larger file unread, and so too a pipe or a device.
std::optional<QByteArray> readFile(const QString& path, Diagnostics& diagnostics,
                                   qint64 mostBytes = maxFileBytes);
/// The start of a file, for telling what it is. Empty if it cannot be read.
QByteArray readHead(const QString& path, qint64 mostBytes);

/// Makes the folder that `file` is to be written in.
bool makeFolderFor(const QString& file, Diagnostics& diagnostics);

/// To a file that is open unbuffered. If it fails, the file's errorString() says why.
bool writeWhole(QIODevice& file, QByteArrayView bytes);

/// Leaves either the old file or the whole new one.
bool writeFileAtomically(const QString& path, const QByteArray& bytes, Diagnostics& diagnostics);

} // namespace cel
