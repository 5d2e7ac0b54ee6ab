#pragma once

#include <QImage>

#include <span>
#include <vector>

namespace cel {

/// Visible pixels side by side in one row.
struct Run {
    int left;
    int end; ///< One past the last pixel.
    int shape;
};

struct Shape {
    QRect bounds;
    qint64 area = 0; ///< In visible pixels.

    void add(const Shape& other)
    {
        bounds |= other.bounds;
        area += other.area;
    }
};

/// The visible pixels of an image as runs, each with the shape that it belongs to.
struct Labelling {
    QSize size;
    std::vector<std::vector<Run>> rows;
    std::vector<Shape> shapes;

    /// Pixels that touch, even at a corner, make one shape.
    static Labelling of(const QImage& image);

    /// The runs of row `y` that have a pixel from `left` to just before `end`.
    [[nodiscard]] std::span<const Run> runsWithin(int y, int left, int end) const;
};

/// Union-find. A set is identified by its lowest member.
class DisjointSets {
public:
    int add()
    {
        m_parents.push_back(static_cast<int>(m_parents.size()));
        return m_parents.back();
    }

    int find(int member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    int join(int a, int b)
    {
        const int first = find(a);
        const int second = find(b);
        return m_parents[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<int> m_parents;
};

/// Merges the shapes of each set into one, and renumbers the shapes.
void uniteShapes(Labelling& labelling, DisjointSets& sets);

} // namespace cel
