#pragma once

#include "context/editor.h"

#include <QListWidget>

namespace cel::ui {

/// Lists the project's errors and warnings. Clicking one goes to its cause.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Editor& editor);

    /// Without the project's own path, which the editor need not repeat.
    static QString textOf(const Diagnostic& problem);

    [[nodiscard]] QSize sizeHint() const override { return {400, 110}; }

private:
    void refresh();
    void goTo(const QListWidgetItem* item);

    Editor& m_editor;
};

} // namespace cel::ui
