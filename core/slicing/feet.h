#pragma once

#include <QImage>

namespace cel {

/// Where a figure stands, in pixels from its top left: at its feet, under the middle of its body. Thin
/// things that stick out, such as a spear, do not move it.
QPoint feetPosition(const QImage& figure);

} // namespace cel
