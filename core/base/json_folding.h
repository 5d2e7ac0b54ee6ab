#pragma once

#include "base/json.h"

#include <functional>

namespace cel {

/// Is given each object as soon as it has been read, with the key of the list or object that holds it, and
/// may leave something smaller in its place. A long list then never lies in memory whole.
using JsonFolding = std::function<void(const QString& holder, Json& object)>;

std::optional<Json> readJsonFile(const QString& path, const JsonFolding& fold, Diagnostics& diagnostics);

} // namespace cel
