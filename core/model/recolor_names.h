#pragma once

#include "model/project.h"

namespace cel {

/// What a recolour calls a frame of its original: `red_3` for `body_3`, and `red/jump` for `jump`. A skin
/// pairs the two by these names.
QString recoloredName(const QString& frame, const Source& original, const Source& recolor);

/// These renames of frames, old to new, and those that follow from them in recolours.
QHash<QString, QString> withRecoloredNames(const Project& project, QHash<QString, QString> names);

} // namespace cel
