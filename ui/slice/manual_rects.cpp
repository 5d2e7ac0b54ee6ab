#include "slice/manual_rects.h"

#include "shell/wording.h"
#include "theme/painting.h"

namespace cel::ui {
namespace {

struct ManualRects {
    Q_DECLARE_TR_FUNCTIONS(ManualRects)
};

/// Replaces each picked rectangle with what `change` makes of it.
void editPicked(Document& document, const QString& text,
                const std::function<QList<QRect>(const QRect&)>& change)
{
    QList<QRect> rects;
    for (const Frame& frame : selectedArt(document)->frames)
        rects += document.selection().frames.contains(frame.name) ? change(frame.origin.rect)
                                                                  : QList{frame.origin.rect};
    reslice(document, text, [&](Source& source) { source.slicing.rects = rects; });
}

QList<QRect> split(const QImage& sheet, const QRect& rect)
{
    const bool isWide = rect.width() >= rect.height();
    const int length = isWide ? rect.width() : rect.height();
    const auto cost = [&](int at) {
        int drawn = 0;
        for (int across = 0; across < (isWide ? rect.height() : rect.width()); ++across)
            drawn +=
                sheet.pixel(rect.topLeft() + (isWide ? QPoint(at, across) : QPoint(across, at))) != 0 ? 1 : 0;
        return std::pair(drawn, std::abs(at - length / 2));
    };
    int best = length / 2;
    for (int at = std::max(1, length / 5); at <= length * 4 / 5; ++at)
        best = cost(at) < cost(best) ? at : best;
    if (best == 0)
        return {rect};
    return {isWide ? rect.adjusted(0, 0, best - length, 0) : rect.adjusted(0, 0, 0, best - length),
            isWide ? rect.adjusted(best, 0, 0, 0) : rect.adjusted(0, best, 0, 0)};
}

Qt::Edges edgesNear(const QRectF& shown, QPointF position)
{
    const double reach = std::min({5.0, shown.width() / 4, shown.height() / 4});
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, position.x() < shown.left() + reach);
    edges.setFlag(Qt::RightEdge, position.x() > shown.right() - reach);
    edges.setFlag(Qt::TopEdge, position.y() < shown.top() + reach);
    edges.setFlag(Qt::BottomEdge, position.y() > shown.bottom() - reach);
    return edges;
}

} // namespace

bool isManual(const Document& document)
{
    const SourceArt* art = selectedArt(document);
    return art != nullptr && art->slicing.mode == Slicing::Mode::Manual && !art->content.sheet.isNull();
}

void mergePickedRects(Document& document)
{
    QRect all;
    for (const QString& name : document.selection().frames)
        all |= document.art().frame(name)->origin.rect;
    editPicked(document, ManualRects::tr("Merge Rectangles"),
               [&](const QRect&) { return all.isNull() ? QList<QRect>() : QList{std::exchange(all, {})}; });
}

void splitPickedRects(Document& document)
{
    const QImage sheet = selectedArt(document)->content.sheet;
    editPicked(document, ManualRects::tr("Split Rectangles"),
               [&](const QRect& rect) { return split(sheet, rect); });
}

void removePickedRects(Document& document)
{
    editPicked(document, ManualRects::tr("Delete Rectangles"), [](const QRect&) { return QList<QRect>(); });
}

RectGrip RectGrip::at(const QList<QRect>& rects, const Viewport& view, QPointF position)
{
    // Inside one first, so that where two touch, the side that the mouse is on decides.
    for (const double outside : {0, 3}) {
        for (qsizetype index = rects.size() - 1; index >= 0; --index) {
            const QRectF shown = view.toWidget(QRectF(rects[index]));
            if (shown.adjusted(-outside, -outside, outside, outside).contains(position))
                return {index, edgesNear(shown, position)};
        }
    }
    return {};
}

Qt::CursorShape RectGrip::cursor() const
{
    return index < 0 ? Qt::CrossCursor : cursorForEdges(edges);
}

RectDrag::RectDrag(Document& document, const SheetLayout& layout, const Viewport& view, QPointF pressed,
                   Qt::KeyboardModifiers modifiers)
    : m_document(document), m_click(document, layout, view, pressed, modifiers), m_view(view),
      m_sheet({}, layout.size()), m_grip(RectGrip::at(layout.rects(), view, pressed)),
      m_before(layout.rects().value(m_grip.index)), m_from(view.toArt(pressed))
{
}

void RectDrag::move(QPointF position, Qt::KeyboardModifiers /*modifiers*/)
{
    const QPointF to = m_view.toArt(position);
    const QPoint by = (to - m_from).toPoint();
    QRect rect = m_before;
    if (m_grip.index < 0) {
        rect = QRectF(QPointF(m_from.toPoint()), QPointF(to.toPoint())).normalized().toRect();
    } else if (!m_grip.edges) {
        rect.moveTo(std::clamp(rect.x() + by.x(), 0, m_sheet.width() - rect.width()),
                    std::clamp(rect.y() + by.y(), 0, m_sheet.height() - rect.height()));
    }
    if (m_grip.edges.testFlag(Qt::LeftEdge))
        rect.setLeft(std::min(rect.left() + by.x(), rect.right()));
    if (m_grip.edges.testFlag(Qt::RightEdge))
        rect.setRight(std::max(rect.right() + by.x(), rect.left()));
    if (m_grip.edges.testFlag(Qt::TopEdge))
        rect.setTop(std::min(rect.top() + by.y(), rect.bottom()));
    if (m_grip.edges.testFlag(Qt::BottomEdge))
        rect.setBottom(std::max(rect.bottom() + by.y(), rect.top()));
    m_rect = rect & m_sheet;
}

void RectDrag::finish()
{
    if (!m_rect) {
        m_click.finish();
        return;
    }
    if (m_rect->isEmpty())
        return;
    const bool isNew = m_grip.index < 0;
    reslice(m_document, isNew ? ManualRects::tr("Draw Rectangle") : ManualRects::tr("Change Rectangle"),
            [&](Source& source) {
                QList<QRect>& rects = source.slicing.rects;
                if (isNew)
                    rects.append(*m_rect);
                else if (const qsizetype index = rects.indexOf(m_before); index >= 0)
                    rects[index] = *m_rect;
            });
}

void RectDrag::paint(QPainter& painter) const
{
    if (!m_rect || m_rect->isEmpty())
        return;
    const QRectF shown = m_view.toWidget(QRectF(*m_rect));
    paintRounded(painter, shown, colors::faded(colors::accent, 0.16), colors::accent, 0);
    paintTag(painter, {shown.center().x(), shown.top() - 12}, sizeText(m_rect->size()), colors::accent);
}

} // namespace cel::ui
