// Comments in JSON: which value each one stands by, and how it stays there while the value is edited.
#pragma once

#include "base/json.h"

namespace cel {

/// As parseJson(), and gives each comment to the value that it stands by.
std::optional<Json> parseCommentedJson(const QByteArray& bytes, const QString& file,
                                       Diagnostics& diagnostics);

/// Removes the comments of `value` and of all within it, and gives them with their paths from it. Taken from
/// the innermost objects first, each comment goes to the nearest one that can keep it.
UnknownFields takeComments(const Json& value);

/// Puts a comment back, or as near as can be if its path no longer leads anywhere.
void putComment(Json& value, UnknownField comment);

/// Gives the comments in `from` to the like values of `to`, an edited copy of it.
void carryComments(const Json& from, Json& to);

} // namespace cel
