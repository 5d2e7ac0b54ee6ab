// Comments in JSON: each is attached to a value, and stays with that value through edits.
#pragma once

#include "base/json.h"

namespace cel {

/// As parseJson(), and attaches each comment to the value next to it.
std::optional<Json> parseCommentedJson(const QByteArray& bytes, const QString& file,
                                       Diagnostics& diagnostics);

/// Removes the comments of `value` and of all within it, and returns them with their paths from `value`. Call
/// it on the innermost objects first, so that each comment is kept by the nearest one that can store it.
UnknownFields takeComments(const Json& value);

/// Puts a comment back, or as near as can be if its path no longer leads anywhere.
void putComment(Json& value, UnknownField comment);

/// Copies the comments in `from` to the matching values of `to`, an edited copy of it.
void carryComments(const Json& from, Json& to);

} // namespace cel
