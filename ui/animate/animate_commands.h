// The commands of the Animate workspace, by what they act on. Each set is made once for a window.
#pragma once

#include "animate/clip_playback.h"
#include "animate/view_options.h"

namespace cel::ui {

/// What the commands share. All of it outlives them.
struct AnimateContext {
    Editor& editor;
    ClipPlayback& playback;
    ViewOptions& options;

    [[nodiscard]] Document& document() const { return editor.document; }
    [[nodiscard]] bool showsClip() const
    {
        return editor.workspace() == WorkspaceKind::Animate && document().clip() != nullptr;
    }
    [[nodiscard]] bool showsKeys() const { return showsClip() && document().key() != nullptr; }
    /// The index of the key under the playhead, or while playing of the selected one.
    [[nodiscard]] qsizetype editedKey() const;
    /// Whether a point or box is selected, and that key has it.
    [[nodiscard]] bool showsMark() const;

    /// Adds a command that works while a clip with keys is on show.
    QAction* add(Commands::Menu menu, const Command& command, std::function<void()> run) const;
    /// One undo step on the selected clip and the selection.
    void edit(const QString& text, const std::function<void(Clip&, Selection&)>& change,
              bool merge = false) const;
};

void addKeyCommands(const AnimateContext& context);
void addCanvasCommands(const AnimateContext& context, QWidget* parent);
void addMarkCommands(const AnimateContext& context);

void deleteKeys(const AnimateContext& context);
/// Selects a point or box, and every key that shows it.
void selectOnAllKeys(Document& document, const Mark& mark);

} // namespace cel::ui
