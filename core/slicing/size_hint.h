// Sizes in file names, as in "Run (32x32)" or "run_strip8".
#pragma once

#include <QSize>
#include <QString>

namespace cel {

/// The shortest side of a cell that detection considers, in pixels.
inline constexpr int smallestCell = 8;

/// The cell size that the name states, which may be wrong; not valid if it states none.
QSize cellInName(const QString& fileStem, QSize sheet);

/// 8 for "run_strip8"; 0 if the name gives no count.
int countInName(const QString& fileStem);

/// "Run (32x32)" gives "Run".
QString withoutSizeHint(const QString& fileStem);

} // namespace cel
