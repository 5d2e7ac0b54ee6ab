#pragma once

#include "base/json.h"

#include <functional>

namespace cel {

/// Called with each object as soon as it has been parsed, and the key of the list or object that holds it. It
/// may replace the object with something smaller, so that a long list is never in memory whole.
using JsonFolding = std::function<void(const QString& holder, Json& object)>;

std::optional<Json> readJsonFile(const QString& path, const JsonFolding& fold, Diagnostics& diagnostics);

} // namespace cel
