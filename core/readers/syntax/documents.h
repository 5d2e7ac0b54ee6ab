// Reading the text files that describe atlases. Whatever its syntax, a file becomes a Json tree, so that
// Fields can report its faults by line.
#pragma once

#include "base/input_limits.h"
#include "base/json_fields.h"
#include "base/text_input.h"

#include <QPointF>
#include <QSize>

namespace cel {

Place placeAt(const QString& path, qint64 line);

/// Warns of bytes that are not text, since the names in them are lost.
std::optional<QString> textOf(const QByteArray& bytes, ValueMarks marks, const QString& path,
                              Diagnostics& diagnostics);
std::optional<QString> readText(const QString& path, ValueMarks marks, Diagnostics& diagnostics);
/// The start of a file, for telling whether it is worth reading. Empty if it cannot be read.
QString peekText(const QString& path, qint64 mostBytes = qint64{16} << 20);
/// The files of a folder whose names end so in any letter case, in natural order.
QStringList filesEndingIn(QStringView suffix, const QString& folder);

std::optional<Json> parseBinaryPlist(const QByteArray& bytes, const QString& path, Diagnostics& diagnostics);
/// A property list, in XML or binary.
std::optional<Json> readPlist(const QString& path, Diagnostics& diagnostics);
/// The first document. Every scalar is text, which keeps 64-bit ids whole.
std::optional<Json> readYaml(const QString& path, Diagnostics& diagnostics);
/// A Godot scene or resource, as a list of sections. The key of each is its tag, and its members are its
/// attributes and then its properties. `Rect2(1, 2, 3, 4)` is a list whose text is `Rect2`.
std::optional<Json> readGodotFile(const QString& path, Diagnostics& diagnostics);

/// Follows member names from `value`. Gives a null value where there is none.
const Json& memberAt(const Json& value, std::initializer_list<QStringView> names);

/// These accept a number spelt as text, and keep it small enough to add to another as an int.
double looseNumber(Fields& fields, const Json* value, double fallback = 0);
double numberOf(Fields& fields, const char* key);
double numberOr(Fields& fields, const char* key, double fallback);
/// Accepts a number, or `true` or `false` as text, too.
bool flagOr(Fields& fields, const char* key, bool fallback);
QPointF pairOf(Fields& fields, const char* first, const char* second);
/// The two members of an object within `owner`.
QPointF pairIn(Fields& owner, const Json& object, const char* first, const char* second);
/// The numbers in text such as `{{1,2},{3,4}}` or `1, 2`. Always gives `count` of them.
QList<double> numbersIn(Fields& fields, const Json* value, qsizetype count);

inline QSize toSize(QPointF pair)
{
    return {qRound(pair.x()), qRound(pair.y())};
}

} // namespace cel
