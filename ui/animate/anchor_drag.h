#pragma once

#include "document/document.h"
#include "widgets/gesture.h"

namespace cel::ui {

/// Sets the anchor that `key` shows with: its own if it has one, and otherwise its clip's.
void setShownAnchor(Clip& clip, qsizetype key, const Anchor& anchor);

/// Drags the anchor by whole pixels. It becomes a preset where it lands on one.
class AnchorDrag : public Gesture {
public:
    struct Start {
        qsizetype key;
        QSize frame;
        QPointF anchor;  ///< In the frame's pixels.
        QPointF pressed; ///< In the widget's.
        double scale;
        bool flipped;
    };

    /// `shift` is told how far the anchor has gone on the canvas, in art pixels, so that the picture can stay
    /// put.
    AnchorDrag(Document& document, Start start, std::function<void(QPointF)> shift);

    void move(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void finish() override;
    void cancel() override;

private:
    Document& m_document;
    Start m_start;
    std::function<void(QPointF)> m_shift;
};

} // namespace cel::ui
