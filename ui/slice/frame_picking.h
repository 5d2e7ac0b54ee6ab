// How clicks and drags build the ordered selection of frames.
#pragma once

#include "canvas/viewport.h"
#include "context/editor.h"
#include "slice/sheet_layout.h"
#include "widgets/gesture.h"

namespace cel::ui {

/// The selected source's art, or null.
const SourceArt* selectedArt(const Document& document);

/// True while Slice shows an image that it can cut.
bool showsSheet(const Editor& editor);

/// Runs the slow part of an edit of a source on another thread, with progress and Cancel if it takes long.
Document::TaskRunner inBackground(const QString& title);

/// One undo step that changes how the selected source is cut, unless the user cancels it.
void reslice(Document& document, const QString& text, const std::function<void(Source&)>& change,
             bool merge = false);

/// The clip that these frames of the selected source would make. Unless the source gives anchors, it takes
/// that of the last clip from the same source, since one character's clips share theirs.
Clip clipOfFrames(const Document& document, const QString& name, const QStringList& frames);

/// Adds the frame to the end of the selection, or takes it out. With Shift, adds all from the last one to it.
/// A removed frame is brought back instead.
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
