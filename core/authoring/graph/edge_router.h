#pragma once

#include <QPolygon>

namespace cel {

/// Routes lines of horizontal and vertical segments round obstacles, with few bends, apart from each other.
class EdgeRouter {
public:
    /// Lines keep clear of it.
    void addObstacle(const QRect& rect) { m_obstacles.append(rect); }
    /// Lines may cross it, but do not run along its sides, and avoid its header.
    void addFrame(const QRect& rect) { m_frames.append(rect); }

    /// From a side of one rectangle to a side of the other. If they overlap or are walled in, it is straight.
    QPolygon route(const QRect& from, const QRect& to);

private:
    QList<QRect> m_obstacles;
    QList<QRect> m_frames;
    QList<QPolygon> m_lines;
};

} // namespace cel
