#pragma once

#include "document/document.h"

namespace cel::cli {

/// Results go to standard output, as UTF-8.
void print(const QByteArray& bytes);
void printLine(const QString& line);

/// Messages go to standard error. Returns the exit status that they call for.
int report(const Diagnostics& diagnostics);

/// The project, brought up to date with its art. Reports what that changed, and what is wrong with the
/// file's text; there is no project if that was an error.
std::optional<LoadedProject> openProject(const QString& path);

} // namespace cel::cli
