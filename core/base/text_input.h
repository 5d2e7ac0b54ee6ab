// What comes before parsing, whatever a text file's syntax.
#pragma once

#include "base/diagnostic.h"

#include <QByteArray>

#include <optional>

namespace cel {

/// Of a syntax: bytes of which each value has about one, so that values can be counted unparsed.
using ValueMarks = QByteArrayView;
inline constexpr ValueMarks jsonValueMarks = ",[{";

/// Text that may be UTF-16, have a BOM or end its lines with CR alone, as plain UTF-8.
QByteArray toUtf8(const QByteArray& bytes);

QString conflictMarkerFound();
/// Reports the first line that a merge has left to open or close a conflict.
bool reportConflict(const QByteArray& utf8, const QString& file, Diagnostics& diagnostics);

/// Why the text is too much to be read, or nothing.
QString excessOf(const QByteArray& utf8, ValueMarks marks);

/// As plain UTF-8, unless it is over the limits or in conflict.
std::optional<QByteArray> parsableText(const QByteArray& bytes, ValueMarks marks, const QString& file,
                                       Diagnostics& diagnostics);

} // namespace cel
