// What the English words in a layer's name say of its place in a doll.
#pragma once

#include <QString>

namespace cel {

/// The slot for what a choice shows behind the body is the choice's own with this ending.
inline const QString behindEnding = QStringLiteral("_behind");

/// Whether the name begins with a word such as `hair`, `legs` or `weapon`.
bool namesSlot(const QString& name);
bool namesBody(const QString& name);

/// Greater is nearer. `choice` tells a `head` that holds helmets from one that holds heads.
int depthOfSlot(const QString& slot, const QString& choice = {});

} // namespace cel
