// What comes before parsing, whatever a text file's syntax.
#pragma once

#include "base/diagnostic.h"

#include <QByteArray>

#include <optional>

namespace cel {

/// Of a syntax: bytes of which each value has about one, so that values can be counted unparsed.
using ValueMarks = QByteArrayView;
inline constexpr ValueMarks jsonValueMarks = ",[{";

/// Text in the encoding that its BOM names, or else in UTF-8, as UTF-8 with no BOM and with LF for line ends.
QByteArray toUtf8(const QByteArray& bytes);

/// Whether ASCII letters alternate with zeros near the start, and no BOM accounts for it.
bool isUtf16WithoutBom(const QByteArray& bytes);
QString utf16WithoutBomFound();
/// As toUtf8(), for telling a file's format. UTF-16 with no BOM loses its zeros, so that its keywords lead
/// to the reader that will refuse it.
QByteArray recognizableText(const QByteArray& bytes);

QString conflictMarkerFound();
/// Reports the first line that a merge has left to open or close a conflict.
bool reportConflict(const QByteArray& utf8, const QString& file, Diagnostics& diagnostics);

/// Why the text is too much to be read, or nothing.
QString excessOf(const QByteArray& utf8, ValueMarks marks);

/// As plain UTF-8, unless it is UTF-16 with no BOM, over the limits or in conflict.
std::optional<QByteArray> parsableText(const QByteArray& bytes, ValueMarks marks, const QString& file,
                                       Diagnostics& diagnostics);

} // namespace cel
