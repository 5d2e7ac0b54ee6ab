// Slicing by hand. In this mode the source's rectangles and its frames correspond one to one.
#pragma once

#include "slice/frame_picking.h"

namespace cel::ui {

bool isManual(const Document& document);

/// Each is one undo step on the picked frames' rectangles.
void mergePickedRects(Document& document);
/// Across the longer side, on the clearest line near the middle.
void splitPickedRects(Document& document);
void removePickedRects(Document& document);
/// Moves those edges, or with none the whole, within the sheet. Steps merge in the history.
void adjustPickedRects(Document& document, Qt::Edges edges, QPoint by);
/// Adds one like the last, after it, and picks it.
void addRect(Document& document);

/// What a press takes hold of.
struct RectGrip {
    qsizetype index = -1; ///< -1 on no rectangle.
    Qt::Edges edges;      ///< None inside it.

    static RectGrip at(const QList<QRect>& rects, const Viewport& view, QPointF position);
    [[nodiscard]] Qt::CursorShape cursor() const;
};

/// A drag draws, moves or resizes a rectangle within the sheet. A click picks, as in the other modes.
class RectDrag : public Gesture {
public:
    RectDrag(Document& document, const SheetLayout& layout, const Viewport& view, QPointF pressed,
             Qt::KeyboardModifiers modifiers);

    void move(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void finish() override;
    void paint(QPainter& painter) const override;

private:
    Document& m_document;
    PickGesture m_click;
    Viewport m_view;
    QRect m_sheet;
    RectGrip m_grip;
    QRect m_before;
    QPointF m_from; ///< In art pixels.
    std::optional<QRect> m_rect;
};

} // namespace cel::ui
