#pragma once

#include "import/layer_plan.h"

namespace cel {

/// A choice's skin is `slot/name`, or one of the two if the other is empty.
struct ChoiceName {
    QString slot;
    QString name;
};

struct WardrobeNames {
    QString root; ///< The folder that holds it all, if that is no slot.
    QList<ChoiceName> choices;
};

/// Names each choice of the plan after what sets its folders and file apart. In a doll, all have both names.
WardrobeNames nameChoices(const LayerPlan& plan, bool isDoll);

} // namespace cel
