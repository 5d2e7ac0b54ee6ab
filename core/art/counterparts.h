#pragma once

#include "art/art.h"

namespace cel {

/// What a skin shows in place of each frame that it has art for. Names that are not in the art are left out.
QHash<QString, QString> counterpartsOf(const Skin& skin, const Project& project, const Art& art);

} // namespace cel
