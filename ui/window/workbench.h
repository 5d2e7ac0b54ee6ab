#pragma once

#include "window/languages.h"
#include "window/main_window.h"

namespace cel::ui {

/// The whole editor: a document, and the window that shows it. A change of theme or language makes a new
/// window, and leaves the document and its history alone.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();
    ~Workbench() override;
    Q_DISABLE_COPY_MOVE(Workbench)

    [[nodiscard]] MainWindow& window() const { return *m_window; }

private:
    void makeWindow();
    void dropWindow(std::unique_ptr<MainWindow> window);

    Document m_document;
    Autosave m_autosave;
    std::optional<Translation> m_translation;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace cel::ui
