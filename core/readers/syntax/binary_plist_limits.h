// libplist has no limits of its own. It copies an object for each reference to it, and recurses to any depth,
// so a small file could fill the memory or the stack.
#pragma once

#include <QString>

namespace cel {

QString binaryPlistDamaged();

/// The limit that a binary property list would pass, or that it is too damaged to tell. Empty if neither.
QString whyUnsafeToUnpack(QByteArrayView plist);

} // namespace cel
