// Variants that play a machine with another character's clips.
#pragma once

#include "model/project.h"

namespace cel {

struct VariantOffer {
    Variant variant;     ///< Has the character's name, which may be empty or already in use.
    QStringList missing; ///< States that the character has no clip for; they keep the machine's.
};

/// An offer for each other character among `clips`. A state gets that character's clip of the same name
/// (`ogre/climb` for `climb` or `hero_climb`), or else its clip with the same role.
QList<VariantOffer> variantsFor(const Machine& machine, const QList<Clip>& clips);

} // namespace cel
