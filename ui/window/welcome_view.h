#pragma once

#include "context/editor.h"

#include <QBoxLayout>
#include <QFrame>

namespace cel::ui {

/// What an empty window shows: a place to drop art, the samples, and recent projects.
class WelcomeView : public QFrame {
    Q_OBJECT

public:
    explicit WelcomeView(Editor& editor);

    /// Lights the drop target while files are held over the window.
    void showDrag(bool isOver);

signals:
    void projectChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeDropTarget();
    [[nodiscard]] QWidget* makeSamples() const;
    QWidget* makeRecent();

    Editor& m_editor;
    QFrame* m_dropTarget = new QFrame;
    QVBoxLayout* m_recent = new QVBoxLayout;
};

} // namespace cel::ui
