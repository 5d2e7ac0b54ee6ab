// Finding, among images, the art that has the clips and the layers that are laid out like it.
#pragma once

#include "import/layer_files.h"
#include "import/layer_sources.h"

namespace cel {

/// A source that a choice needs.
struct PlannedLayer {
    Source source; ///< It has no name yet.
    QString animation{};
    Id original{}; ///< None if it is laid out like no one source.
    QList<LayerSpot> spots{};
    QHash<QString, Origin> counterparts{}; ///< By the name of the frame that each replaces.
};

struct PlannedChoice {
    QStringList trail;
    bool isBehind = false;
    QList<PlannedLayer> layers{}; ///< Where two have a counterpart for a frame, the later wins.
};

struct LayerPlan {
    ImportResult base; ///< The project with the art that has the clips, whose sources are `sources`.
    Art art{};
    QStringList baseTrail{}; ///< Empty unless that art is among the inputs.
    QList<PlannedChoice> choices{};
    QStringList leftOut{}; ///< The inputs' other art.
    bool isLpc = false;
    bool hasSparseChoice = false; ///< One covers far less than the base, as a hat does.
};

/// `original` names the source that has the clips, or is empty to have it found. Unless `isAsked`, it takes
/// more than a size that happens to fit. None if nothing fits.
std::optional<LayerPlan> planLayers(const Project& project, const Art& art, const QStringList& inputs,
                                    const QString& original, bool isAsked, const ImportOptions& options,
                                    const ReadContext& context);

} // namespace cel
