#pragma once

#include "authoring/graph/graph_layout.h"

namespace cel {

/// The automatic layout, in columns and rows: each group is a block, and linked nodes lie close together.
struct GraphCells {
    QMap<QString, QPoint> nodes;
    QMap<QString, QRect> groups;

    static GraphCells of(const Machine& machine, const QList<Link>& links);
};

} // namespace cel
