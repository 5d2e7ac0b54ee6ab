// How clicks and drags build the ordered selection of frames.
#pragma once

#include "canvas/viewport.h"
#include "document/document.h"
#include "slice/sheet_layout.h"
#include "widgets/gesture.h"

namespace cel::ui {

/// The selected source's art, or null.
const SourceArt* selectedArt(const Document& document);

/// Adds the frame to the end of the selection, or takes it out. With Shift, adds all from the last one to it.
void pickFrame(Document& document, qsizetype index, Qt::KeyboardModifiers modifiers);

/// A click picks a frame, or on nothing clears the selection. A drag adds the frames that it covers.
class PickGesture : public Gesture {
public:
    PickGesture(Document& document, SheetLayout layout, const Viewport& view, QPointF pressed,
                Qt::KeyboardModifiers modifiers);

    void move(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void finish() override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    Document& m_document;
    SheetLayout m_layout;
    Viewport m_view;
    QStringList m_before;
    QPointF m_from;
    std::optional<QPointF> m_to;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace cel::ui
