#pragma once

#include "art/art.h"

namespace cel::ui {

/// Where a source's frames lie on the slice canvas, in art pixels. A sheet shows as it is. The frames of
/// a folder or an atlas are laid out upright and in order, which is easier to pick from than a packed page.
class SheetLayout {
public:
    SheetLayout() = default;
    explicit SheetLayout(const SourceArt& art);

    [[nodiscard]] QSize size() const { return m_size; }
    /// One for each of the source's frames.
    [[nodiscard]] const QList<QRect>& rects() const { return m_rects; }

    /// -1 if there is none.
    [[nodiscard]] qsizetype frameAt(QPointF position) const;
    /// Sideways, the previous or next frame; upwards or downwards, the nearest. `frame` if there is none.
    [[nodiscard]] qsizetype neighbourOf(qsizetype frame, QPoint direction) const;
    /// The frames that a drag covers, row by row; backwards if it ends on an earlier one than it began.
    [[nodiscard]] QList<qsizetype> framesSwept(QPointF from, QPointF to) const;

private:
    QSize m_size{0, 0};
    QList<QRect> m_rects;
};

} // namespace cel::ui
