// Variants that play a machine with another character's clips.
#pragma once

#include "model/project.h"

namespace cel {

struct VariantOffer {
    Variant variant;     ///< Named after the character, which may be taken, or empty if it has no name.
    QStringList missing; ///< The states that it has no clip for, which keep their own.
};

/// One for each other character among `clips`. A state gets that character's clip of the same name, as
/// `ogre/climb` is to `climb` or `hero_climb`, or failing that the one that does the same job.
QList<VariantOffer> variantsFor(const Machine& machine, const QList<Clip>& clips);

} // namespace cel
