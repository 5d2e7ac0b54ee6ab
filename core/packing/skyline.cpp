#include "packing/skyline.h"

#include <algorithm>

namespace cel {
namespace {

/// How many pieces are looked at for one gap, which keeps an attempt's time in proportion to the pieces.
constexpr int lookAhead = 24;

} // namespace

void Skyline::listChoices(std::span<const Piece> pieces, QSize room, bool mayTurn)
{
    m_choices.clear();
    int widest = 0;
    const auto offer = [&](const Piece& piece) {
        if (piece.width > room.width() || piece.height > room.height())
            return none;
        widest = std::max(widest, piece.width);
        m_choices.push_back({piece});
        return static_cast<int>(m_choices.size()) - 1;
    };
    for (const Piece& piece : pieces) {
        const int asGiven = offer(piece);
        const int turned = mayTurn && piece.width != piece.height ? offer(piece.turned()) : none;
        if (asGiven != none && turned != none) {
            m_choices[asGiven].twin = turned;
            m_choices[turned].twin = asGiven;
        }
    }

    m_firstAsWide.assign(widest + 1, none);
    m_first = none;
    m_narrowest = widest + 1;
    for (int index = static_cast<int>(m_choices.size()) - 1; index >= 0; --index) {
        Choice& choice = m_choices[index];
        choice.next = std::exchange(m_first, index);
        choice.nextAsWide = std::exchange(m_firstAsWide[choice.piece.width], index);
        if (choice.next != none)
            m_choices[choice.next].previous = index;
        if (choice.nextAsWide != none)
            m_choices[choice.nextAsWide].previousAsWide = index;
        m_narrowest = std::min(m_narrowest, choice.piece.width);
    }
}

void Skyline::strikeOut(int choice)
{
    const Choice& it = m_choices[choice];
    (it.previous != none ? m_choices[it.previous].next : m_first) = it.next;
    (it.previousAsWide != none ? m_choices[it.previousAsWide].nextAsWide : m_firstAsWide[it.piece.width]) =
        it.nextAsWide;
    if (it.next != none)
        m_choices[it.next].previous = it.previous;
    if (it.nextAsWide != none)
        m_choices[it.nextAsWide].previousAsWide = it.previousAsWide;
    while (m_narrowest < std::ssize(m_firstAsWide) && m_firstAsWide[m_narrowest] == none)
        ++m_narrowest;
}

/// The best piece of this width. One that ends level with a neighbour leaves a wider gap, and so wins.
int Skyline::bestAsWide(int width, const Gap& gap) const
{
    int best = none;
    int index = width < std::ssize(m_firstAsWide) ? m_firstAsWide[width] : none;
    for (int seen = 0; index != none && (seen < lookAhead || best == none); ++seen) {
        const int height = m_choices[index].piece.height;
        if (height == gap.highWall || height == gap.lowWall)
            return index;
        if (best == none && height <= gap.height)
            best = index;
        index = m_choices[index].nextAsWide;
    }
    return best;
}

int Skyline::choose(const Gap& gap) const
{
    if (gap.width < m_narrowest)
        return none;
    if (const int exact = bestAsWide(gap.width, gap); exact != none)
        return exact;

    int earliest = none;
    for (int index = m_first, seen = 0; index != none && seen < lookAhead;
         index = m_choices[index].next, ++seen) {
        const Piece& piece = m_choices[index].piece;
        // The space left beside the piece must be wide enough for another.
        if (piece.height > gap.height || gap.width - piece.width < m_narrowest)
            continue;
        if (piece.height == gap.highWall)
            return index;
        if (earliest == none)
            earliest = index;
    }
    const int widest = std::min(gap.width, static_cast<int>(m_firstAsWide.size())) - 1;
    for (int width = widest; earliest == none && width >= m_narrowest; --width)
        earliest = bestAsWide(width, gap);
    return earliest;
}

/// Moves the part of a ledge from `left` to `right`, which includes one of its ends, down to `y`.
void Skyline::lower(std::size_t ledge, int left, int right, int y)
{
    auto at = m_ledges.begin() + static_cast<std::ptrdiff_t>(ledge);
    if (left > at->x)
        at = m_ledges.insert(at + 1, {left, y});
    else if (right < at[1].x)
        at = m_ledges.insert(at + 1, {right, at->y}) - 1;
    at->y = y;
    if (at[1].y == y && at + 2 != m_ledges.end())
        m_ledges.erase(at + 1);
    if (at[-1].y == y && at - 1 != m_ledges.begin())
        m_ledges.erase(at);
}

const Layout& Skyline::fill(std::span<const Piece> pieces, QSize room, bool mayTurn)
{
    listChoices(pieces, room, mayTurn);
    m_layout.placed.clear();
    m_layout.extent = {0, 0};
    m_layout.area = 0;
    m_ledges = {{0, room.height()}, {0, 0}, {room.width(), room.height()}};

    int level = 0;
    std::ptrdiff_t from = 0;
    while (m_first != none) {
        // Ledges only move down, so one that is level with the last can only lie to its right.
        const auto isLevel = [&](Ledge it) { return it.y == level; };
        auto ledge =
            std::find_if(m_ledges.begin() + std::min(from, std::ssize(m_ledges)), m_ledges.end(), isLevel);
        if (ledge == m_ledges.end()) {
            level = room.height();
            for (const Ledge each : m_ledges)
                level = std::min(level, each.y);
            ledge = std::find_if(m_ledges.begin(), m_ledges.end(), isLevel);
        }
        from = std::max<std::ptrdiff_t>(ledge - m_ledges.begin() - 1, 0);
        const auto [left, y] = *ledge;
        if (y == room.height())
            break;
        const int right = ledge[1].x;
        const int leftWall = ledge[-1].y - y;
        const int rightWall = ledge[1].y - y;
        const Gap gap{right - left, room.height() - y, std::max(leftWall, rightWall),
                      std::min(leftWall, rightWall)};
        const int choice = choose(gap);
        if (choice == none) {
            lower(ledge - m_ledges.begin(), left, right, y + gap.lowWall);
            continue;
        }

        const Piece piece = m_choices[choice].piece;
        const bool goesLeft =
            piece.height == leftWall || (piece.height != rightWall && leftWall >= rightWall);
        const int x = goesLeft ? left : right - piece.width;
        lower(ledge - m_ledges.begin(), x, x + piece.width, y + piece.height);
        m_layout.placed.push_back({piece, x, y});
        m_layout.extent = m_layout.extent.expandedTo({x + piece.width, y + piece.height});
        m_layout.area += piece.area();
        strikeOut(choice);
        if (m_choices[choice].twin != none)
            strikeOut(m_choices[choice].twin);
    }
    return m_layout;
}

} // namespace cel
