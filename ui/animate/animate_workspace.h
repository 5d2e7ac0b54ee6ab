#pragma once

#include "shell/workspace.h"

namespace cel::ui {

class ClipCanvas;
class ClipPlayback;
class CueList;

/// Plays and edits the selected clip.
class AnimateWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit AnimateWorkspace(Editor& editor);

    [[nodiscard]] QWidget* inspector() const override { return m_inspector; }
    [[nodiscard]] PixelCanvas* canvas() const override;
    void deleteSelection() override;
    void selectAll() override;

private:
    void addTransportCommands();
    void addKeyCommands();
    void addAnchorCommands();
    QWidget* makeInspector();
    void duplicateKeys();
    void shiftKeys(int by);
    void nudgeAnchor(QPoint by);
    void showTitle();
    [[nodiscard]] std::function<bool()> whenShowingKeys() const;

    Document& m_document;
    ClipPlayback* m_playback;
    ClipCanvas* m_canvas;
    HeaderBar* m_header;
    CueList* m_cues;
    QWidget* m_inspector = nullptr;
};

} // namespace cel::ui
