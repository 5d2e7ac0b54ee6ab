// Where a machine's nodes go, in the graph's pixels.
#pragma once

#include "model/machine.h"

#include <QRect>

namespace cel {

namespace graph {
inline constexpr QSize stateSize(160, 56);
inline constexpr QSize anySize(90, 40);
inline constexpr int grid = 10;
inline constexpr int groupHeader = 30;
inline constexpr int groupPadding = 20;
inline constexpr int stubRow = 22;
} // namespace graph

/// One arrow of a rule. A rule has one for each name in its `from`.
struct Link {
    /// A line across a big graph cannot be followed, so it is cut down to a stub that names its far end.
    enum class Style : quint8 { Line, StubAtTarget, StubAtSource };

    qsizetype rule = 0;
    QString from;
    QString to;
    Style style = Style::Line;
};

struct GraphLayout {
    QMap<QString, QRect> nodes;  ///< By state, and `*`.
    QMap<QString, QRect> groups; ///< Each one's frame.
    QList<Link> links;           ///< In the order of the rules, without those that name something unknown.

    /// As the machine has saved it, with any new states below; or automatic if it has saved none.
    static GraphLayout of(const Machine& machine);

    /// Of a node or a group.
    [[nodiscard]] QRect rectOf(const QString& name) const { return nodes.value(name, groups.value(name)); }
    /// The room that a node's stubs take above it and below it.
    [[nodiscard]] QMargins stubRoom(const QString& node) const;
};

/// The horizontal gap between two rectangles, plus the vertical gap.
int gapBetween(const QRect& a, const QRect& b);

/// Saves the layout as it now is, so that moving one node does not move the others.
void pinLayout(Machine& machine);

} // namespace cel
