#pragma once

#include "authoring/graph/graph_layout.h"

#include <QPolygon>

#include <functional>

namespace cel {

/// How a link is drawn.
struct Edge {
    Link link;
    QPolygon line; ///< In the direction that the rule leads.
    QPoint badge;  ///< The centre of the rule's number.
    QString text;
    QRect label; ///< It may be too narrow for the text, and is null if there is no room at all.
};

/// `widthOf` measures a label's text.
QList<Edge> edgesOf(const Machine& machine, const GraphLayout& layout,
                    const std::function<int(const QString&)>& widthOf);

} // namespace cel
