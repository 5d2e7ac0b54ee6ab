#include "slice/sheet_layout.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cel::ui {

SheetLayout::SheetLayout(const SourceArt& art)
{
    if (art.content.kind == SourceKind::Sheet) {
        m_size = art.content.sheet.size();
        for (const Frame& frame : art.frames)
            m_rects.append(frame.origin.rect);
        return;
    }
    double area = 0;
    for (const Frame& frame : art.frames)
        area += static_cast<double>(frame.image.size.width()) * frame.image.size.height();
    const int gap =
        std::max(2, static_cast<int>(std::sqrt(area / std::max<double>(art.frames.size(), 1)) / 10));
    const auto rowWidth = static_cast<int>(std::sqrt(area * 2));
    QPoint corner;
    for (const Frame& frame : art.frames) {
        if (corner.x() > 0 && corner.x() + frame.image.size.width() / 2 > rowWidth)
            corner = {0, m_size.height() + gap};
        m_rects.append({corner, frame.image.size});
        m_size = m_size.expandedTo(frame.image.size + QSize(corner.x(), corner.y()));
        corner.rx() += frame.image.size.width() + gap;
    }
}

qsizetype SheetLayout::frameAt(QPointF position) const
{
    const auto found = std::find_if(m_rects.begin(), m_rects.end(),
                                    [&](const QRect& rect) { return QRectF(rect).contains(position); });
    return found != m_rects.end() ? found - m_rects.begin() : -1;
}

qsizetype SheetLayout::neighbourOf(qsizetype frame, QPoint direction) const
{
    if (direction.y() == 0)
        return std::clamp<qsizetype>(frame + direction.x(), 0, m_rects.size() - 1);
    const QRect& from = m_rects.at(frame);
    qsizetype nearest = frame;
    int least = std::numeric_limits<int>::max();
    for (qsizetype index = 0; index < m_rects.size(); ++index) {
        const QPoint way = m_rects[index].center() - from.center();
        if (2 * way.y() * direction.y() > from.height() && way.manhattanLength() < least) {
            least = way.manhattanLength();
            nearest = index;
        }
    }
    return nearest;
}

QList<qsizetype> SheetLayout::framesSwept(QPointF from, QPointF to) const
{
    constexpr double hair = 1e-3; // A level drag has no area, and would meet nothing.
    const QRectF band = QRectF(from, to).normalized().adjusted(0, 0, hair, hair);
    QList<qsizetype> swept;
    for (qsizetype index = 0; index < m_rects.size(); ++index) {
        if (band.intersects(m_rects[index]))
            swept.append(index);
    }
    const bool isOneRow =
        !swept.isEmpty() && m_rects[swept.constFirst()].y() == m_rects[swept.constLast()].y();
    if (isOneRow ? to.x() < from.x() : to.y() < from.y())
        std::reverse(swept.begin(), swept.end());
    return swept;
}

} // namespace cel::ui
