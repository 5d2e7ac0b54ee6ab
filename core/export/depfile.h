#pragma once

#include <QStringList>

namespace cel {

/// A rule for Make or Ninja: the outputs depend on the inputs. The paths are written as they are given.
QByteArray depfileOf(const QStringList& outputs, const QStringList& inputs);

} // namespace cel
