// The .celw format. docs/formats.md describes it.
#pragma once

#include "base/diagnostic.h"
#include "base/json.h"
#include "model/project.h"

namespace cel {

inline constexpr int projectFormatVersion = 1;

/// Absolute. If `path` is a link, the file that it leads to, since a project's paths are relative to that.
QString realProjectPath(const QString& path);

/// Tells one content of a file from another.
QByteArray digestOf(const QByteArray& bytes);
/// Empty if it cannot be read.
QByteArray digestOfFile(const QString& path);

/// Fails only if the project cannot be held whole. Wrong values load, and are reported by checking.
/// `path` is the file's own, which its paths are relative to.
std::optional<Project> parseProject(const QByteArray& bytes, const QString& path, Diagnostics& diagnostics);
std::optional<Project> loadProject(const QString& path, Diagnostics& diagnostics);

/// The same project always gives the same bytes.
QByteArray serializeProject(const Project& project, const QString& path);
/// The same without comments, for programs that read strict JSON.
QByteArray serializeWithoutComments(const Project& project, const QString& path);
/// `edited` came of serializeWithoutComments(earlier), and gets back the comments of the items that it still
/// has.
Project withCommentsOf(const Project& earlier, const Project& edited, const QString& path);
/// Leaves either the old file or the whole new one, whose digest it gives.
std::optional<QByteArray> saveProject(const Project& project, const QString& path, Diagnostics& diagnostics);

} // namespace cel
