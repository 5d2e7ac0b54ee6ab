#pragma once

#include "model/project.h"

#include <QSet>

namespace cel {

/// Brings into the user's clip what its source has changed between `was` and `is`, wherever the user has
/// left that as it was. A key that the source has dropped goes only if the user never touched it and its
/// frame is not among the `lost`.
Clip mergeClip(const Clip& ours, const Clip& was, const Clip& is, const QSet<QString>& lost);

} // namespace cel
