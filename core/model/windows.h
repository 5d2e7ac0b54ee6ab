// Windows: names on runs of keys. A key has its clip's and its own.
#pragma once

#include "model/project.h"

namespace cel {

/// Each of these lists is sorted by UTF-8 bytes, as the runtime's are, and has no name twice.
QStringList windowsOf(const Clip& clip, const Key& key);
QStringList windowsOf(const Clip& clip);
QStringList windowsOf(const Project& project);
/// Those that its rules name in `during`.
QStringList windowsReadBy(const Machine& machine);

} // namespace cel
