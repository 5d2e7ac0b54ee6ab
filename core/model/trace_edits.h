#pragma once

#include "model/machine.h"

#include <QHash>

namespace cel {

/// Keeps a machine's saved scenarios passing through a rename. `names` maps old to new, and `field` is the
/// member of a trace's lines that holds one such name, or a list of them.
void renameInTraces(Machine& machine, QStringView field, const QHash<QString, QString>& names);

} // namespace cel
