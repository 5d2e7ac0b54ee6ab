#include "authoring/graph/graph_layout.h"

#include "authoring/graph/graph_cells.h"
#include "model/machine_edits.h"

#include <QHash>

namespace cel {
namespace {

using namespace graph;
using Style = Link::Style;

constexpr int longestLine = 420;
constexpr qsizetype mostLinesAtOneEnd = 4;

QList<Link> linksOf(const Machine& machine)
{
    const QStringList sources = namesOf(machine.states) + groupsOf(machine) + QStringList{anyState};
    QList<Link> links;
    for (qsizetype index = 0; index < machine.rules.size(); ++index) {
        const Rule& rule = machine.rules[index];
        const State* target = findNamed(machine.states, rule.to);
        for (const QString& from : rule.from) {
            if (target != nullptr && sources.contains(from)) {
                const bool isWithin = from == target->group || from == target->name;
                links.append({index, from, rule.to, isWithin ? Style::StubAtTarget : Style::Line});
            }
        }
    }
    return links;
}

/// Keeps the shortest lines, and makes stubs of the rest.
void cutLongLines(GraphLayout& layout)
{
    QList<std::pair<int, Link*>> lines;
    for (Link& link : layout.links) {
        if (link.style == Style::Line)
            lines.append({gapBetween(layout.rectOf(link.from), layout.rectOf(link.to)), &link});
    }
    std::stable_sort(lines.begin(), lines.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    QHash<QString, qsizetype> arriving;
    QHash<QString, qsizetype> leaving;
    for (const auto& [gap, link] : std::as_const(lines)) {
        const bool isFromState = link->from != anyState && layout.nodes.contains(link->from);
        const bool isCrowded =
            arriving[link->to] >= mostLinesAtOneEnd ||
            (layout.nodes.contains(link->from) && leaving[link->from] >= mostLinesAtOneEnd);
        if (gap > longestLine || isCrowded) {
            link->style = isFromState ? Style::StubAtSource : Style::StubAtTarget;
        } else {
            ++arriving[link->to];
            ++leaving[link->from];
        }
    }
}

void frameGroups(GraphLayout& layout, const Machine& machine)
{
    layout.groups.clear();
    for (const State& state : machine.states) {
        if (state.group.isEmpty())
            continue;
        const QMargins room = layout.stubRoom(state.name);
        layout.groups[state.group] |= layout.nodes.value(state.name) +
                                      QMargins(groupPadding, groupHeader + std::max(room.top(), groupPadding),
                                               groupPadding, room.bottom() + 14);
    }
}

QRect rectAt(const QString& node, QPoint corner)
{
    return {corner, node == anyState ? anySize : stateSize};
}

int roundUp(int length)
{
    return (length + grid - 1) / grid * grid;
}

/// Adds room on those sides of a cell that lie on the edge of its group's `block`, if it has one.
QMargins withGroupFrame(QMargins room, QPoint cell, const QRect& block)
{
    if (!block.isValid())
        return room;
    room += QMargins(cell.x() == block.left() ? groupPadding : 0, 0,
                     cell.x() == block.right() ? groupPadding : 0, 0);
    if (cell.y() == block.top())
        room.setTop(groupHeader + std::max(room.top(), groupPadding));
    if (cell.y() == block.bottom())
        room.setBottom(room.bottom() + 14);
    return room;
}

/// Turns cells into pixels, leaving room for stubs, frames and labels.
void spreadOut(GraphLayout& layout, const Machine& machine, const GraphCells& cells)
{
    const int gap = machine.states.size() > 12 ? 60 : 40;
    QMap<int, QMargins> columns;
    QMap<int, QMargins> rows;
    for (auto cell = cells.nodes.begin(); cell != cells.nodes.end(); ++cell) {
        const State* state = findNamed(machine.states, cell.key());
        const QRect block = cells.groups.value(state != nullptr ? state->group : QString());
        const QMargins room = withGroupFrame(layout.stubRoom(cell.key()), *cell, block);
        columns[cell->x()] = columns[cell->x()] | room;
        rows[cell->y()] = rows[cell->y()] | room;
    }
    for (const Link& link : std::as_const(layout.links)) {
        const QPoint from = cells.nodes.value(link.from, {-9, -9});
        const QPoint to = cells.nodes.value(link.to);
        if (link.style == Style::Line && link.from != anyState && from.y() == to.y() &&
            std::abs(from.x() - to.x()) == 1)
            columns[std::min(from.x(), to.x())].setRight(100 - gap);
    }

    QHash<int, int> lefts;
    QHash<int, int> tops;
    int edge = 0;
    for (auto column = columns.cbegin(); column != columns.cend(); ++column) {
        lefts[column.key()] = roundUp(edge + column->left());
        edge = lefts[column.key()] + stateSize.width() + column->right() + gap;
    }
    edge = 0;
    for (auto row = rows.cbegin(); row != rows.cend(); ++row) {
        tops[row.key()] = roundUp(edge + row->top());
        edge = tops[row.key()] + stateSize.height() + row->bottom() + gap + 4;
    }
    for (auto cell = cells.nodes.begin(); cell != cells.nodes.end(); ++cell) {
        const QPoint inset = cell.key() == anyState ? QPoint(0, grid) : QPoint();
        layout.nodes.insert(cell.key(),
                            rectAt(cell.key(), QPoint(lefts[cell->x()], tops[cell->y()]) + inset));
    }
}

void placeAsSaved(GraphLayout& layout, const Machine& machine)
{
    constexpr int columns = 5;
    QStringList unplaced;
    QRect bounds;
    for (const QString& node : namesOf(machine.states) + QStringList{anyState}) {
        if (machine.layout.contains(node))
            bounds |= *layout.nodes.insert(node, rectAt(node, machine.layout.value(node)));
        else
            unplaced.append(node);
    }
    for (int index = 0; index < unplaced.size(); ++index) {
        const QPoint corner(bounds.left() + index % columns * (stateSize.width() + 40),
                            roundUp(bounds.bottom()) + 80 + index / columns * 130);
        layout.nodes.insert(unplaced.at(index), rectAt(unplaced.at(index), corner));
    }
}

} // namespace

GraphLayout GraphLayout::of(const Machine& machine)
{
    const QList<Link> links = linksOf(machine);
    GraphLayout layout{{}, {}, links};
    if (machine.layout.isEmpty()) {
        // Stubs need room, and which lines become stubs is known only once the nodes have places.
        const GraphCells cells = GraphCells::of(machine, links);
        for (int pass = 0; pass < 2; ++pass) {
            spreadOut(layout, machine, cells);
            frameGroups(layout, machine);
            cutLongLines(layout);
        }
        spreadOut(layout, machine, cells);
    } else {
        placeAsSaved(layout, machine);
        frameGroups(layout, machine);
        cutLongLines(layout);
    }
    frameGroups(layout, machine);
    return layout;
}

QMargins GraphLayout::stubRoom(const QString& node) const
{
    int above = 0;
    int below = 0;
    for (const Link& link : links) {
        above += link.style == Style::StubAtTarget && link.to == node ? stubRow : 0;
        below += link.style == Style::StubAtSource && link.from == node ? stubRow : 0;
    }
    return {0, above > 0 ? above + 28 : 0, 0, below > 0 ? below + 6 : 0};
}

int gapBetween(const QRect& a, const QRect& b)
{
    const QRect both = a | b;
    return std::max(both.width() - a.width() - b.width(), 0) +
           std::max(both.height() - a.height() - b.height(), 0);
}

void pinLayout(Machine& machine)
{
    const GraphLayout layout = GraphLayout::of(machine);
    machine.layout.clear();
    for (auto node = layout.nodes.begin(); node != layout.nodes.end(); ++node)
        machine.layout.insert(node.key(), node->topLeft());
}

} // namespace cel
