#pragma once

#include "document/document.h"
#include "widgets/gesture.h"

namespace cel::ui {

/// A drag that edits the selected clip: it previews as the mouse moves, and is one undo step.
class ClipDrag : public Gesture {
public:
    /// `text` names the undo step.
    ClipDrag(Document& document, QString text) : m_document(document), m_text(std::move(text)) {}

    void move(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        m_document.preview([&](Project& project, Selection& selection) {
            modify(project.clips, selection.clip,
                   [&](Clip& clip) { apply(clip, selection, position, modifiers); });
        });
    }
    void finish() override { m_document.commitPreview(m_text); }
    void cancel() override { m_document.cancelPreview(); }

protected:
    /// Each call gets the clip and the selection as they were before the drag.
    virtual void apply(Clip& clip, Selection& selection, QPointF position,
                       Qt::KeyboardModifiers modifiers) = 0;

    Document& m_document;

private:
    QString m_text;
};

} // namespace cel::ui
