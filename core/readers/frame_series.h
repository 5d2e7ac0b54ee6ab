// Which frames belong together, by their names alone.
#pragma once

#include <QStringList>

namespace cel {

/// Each name without its extension and its frame's number. Adobe Animate appends four digits to a symbol's
/// name, which may itself end in digits, so attack10000 and attack20000 are of attack1 and attack2.
QStringList seriesOf(const QStringList& names);

} // namespace cel
