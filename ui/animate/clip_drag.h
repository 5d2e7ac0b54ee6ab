#pragma once

#include "document/document.h"
#include "widgets/gesture.h"

namespace cel::ui {

/// A drag that edits the project: it previews as the mouse moves, and is one undo step.
class ProjectDrag : public Gesture {
public:
    /// `text` names the undo step.
    ProjectDrag(Document& document, QString text) : m_document(document), m_text(std::move(text)) {}

    void move(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        m_document.preview(
            [&](Project& project, Selection& selection) { edit(project, selection, position, modifiers); });
    }
    void finish() override { m_document.commitPreview(m_text); }
    void cancel() override { m_document.cancelPreview(); }

protected:
    /// Each call gets the project and the selection as they were before the drag.
    virtual void edit(Project& project, Selection& selection, QPointF position,
                      Qt::KeyboardModifiers modifiers) = 0;

    Document& m_document;

private:
    QString m_text;
};

/// One that edits only the clip on show.
class ClipDrag : public ProjectDrag {
public:
    using ProjectDrag::ProjectDrag;

protected:
    virtual void apply(Clip& clip, Selection& selection, QPointF position,
                       Qt::KeyboardModifiers modifiers) = 0;

private:
    void edit(Project& project, Selection& selection, QPointF position, Qt::KeyboardModifiers modifiers) final
    {
        modify(project.clips, selection.clip,
               [&](Clip& clip) { apply(clip, selection, position, modifiers); });
    }
};

} // namespace cel::ui
