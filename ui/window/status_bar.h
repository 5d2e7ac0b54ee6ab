#pragma once

#include "context/editor.h"
#include "widgets/controls.h"

#include <QMainWindow>
#include <QStatusBar>

namespace cel::ui {

/// Counts the problems, and says what the mouse will do and where it is.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Editor& editor);

    /// Shows the hints and mouse positions of the widgets within `area`.
    void watch(const QWidget& area);

private:
    void showProblems();

    Editor& m_editor;
    QToolButton* m_problems = new TextButton(Qt::AlignLeft);
    ElidedLabel* m_firstProblem = new ElidedLabel("muted");
    ElidedLabel* m_hint = new ElidedLabel("muted");
    QLabel* m_pixel = label({}, "muted");
};

/// A message that shows for a moment over the workspace, below its bars and clear of the docks.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QMainWindow& window);
    /// `lower` is the height of anything extra that it must clear.
    void say(const QString& message, int lower);

private:
    const QMainWindow& m_window;
    QTimer m_timer;
};

} // namespace cel::ui
