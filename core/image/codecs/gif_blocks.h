#pragma once

#include <QByteArray>

namespace cel {

/// Some encoders leave bytes between a GIF's blocks, such as a second terminator, which giflib and Qt refuse.
QByteArray gifWithoutStrayBytes(const QByteArray& bytes);

} // namespace cel
