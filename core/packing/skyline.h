// One attempt at filling a page.
#pragma once

#include <QSize>

#include <span>
#include <vector>

namespace cel {

/// A rectangle to place, with its padding.
struct Piece {
    int index = 0;
    int width = 0;
    int height = 0;
    bool rotated = false; ///< The sides have been swapped.

    [[nodiscard]] qint64 area() const { return qint64{width} * height; }
    [[nodiscard]] Piece turned() const { return {index, height, width, !rotated}; }
};

struct Layout {
    struct Placed {
        Piece piece;
        int x = 0;
        int y = 0;
    };
    std::vector<Placed> placed;
    QSize extent{0, 0};
    qint64 area = 0; ///< Of the pieces.
};

/// Fills a page from the top, remembering only the lower outline of what is on it. The highest gap in that
/// outline gets the piece that fits it best; on a tie, the earliest piece.
///
/// Its buffers are reused from one attempt to the next.
class Skyline {
public:
    /// Leaves out the pieces that find no room. The layout lasts until the next call.
    const Layout& fill(std::span<const Piece> pieces, QSize room, bool mayTurn);

private:
    /// A horizontal segment of the outline, from `x` to the next ledge's `x`.
    struct Ledge {
        int x;
        int y;
    };
    struct Gap {
        int width;
        int height;   ///< Down to the end of the page.
        int highWall; ///< How far the neighbours reach down beside it.
        int lowWall;
    };
    /// A piece in one orientation. It is in two linked lists: of all choices, and of those with its width.
    struct Choice {
        Piece piece;
        int next = none;
        int previous = none;
        int nextAsWide = none;
        int previousAsWide = none;
        int twin = none; ///< The same piece, turned.
    };
    static constexpr int none = -1;

    void listChoices(std::span<const Piece> pieces, QSize room, bool mayTurn);
    void strikeOut(int choice);
    [[nodiscard]] int choose(const Gap& gap) const;
    [[nodiscard]] int bestAsWide(int width, const Gap& gap) const;
    void lower(std::size_t ledge, int left, int right, int y);

    Layout m_layout;
    std::vector<Ledge> m_ledges; ///< The first and the last stand for the sides of the page.
    std::vector<Choice> m_choices;
    std::vector<int> m_firstAsWide; ///< By width.
    int m_first = none;
    int m_narrowest = 0;
};

} // namespace cel
