// The commands of the Animate workspace, by what they act on. Each set is made once for a window.
#pragma once

#include "animate/clip_playback.h"
#include "animate/view_options.h"
#include "document/selected_clips.h"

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
    /// One undo step on each clip that an edit of the selected point or box reaches.
    void editMark(const QString& text, const std::function<void(Clip&, const ClipReach&)>& change,
                  bool merge = false) const;
    /// Text about the clip on show. With several clips selected, it adds that `what` applies to that one
    /// alone.
    [[nodiscard]] QString ofShownClip(const QString& what) const;
};

/// What Delete, Cut and Copy act on.
struct EditTarget {
    enum class Kind : quint8 { Keys, Mark, Cue, Window, Behind };
    Kind kind = Kind::Keys;
    qsizetype cue = 0; ///< Among the selected key's.
    QString window{};
    QString behind{}; ///< A part.
};

/// `target` is asked only while a clip with keys is on show.
void addClipboardCommands(const AnimateContext& context, const std::function<EditTarget()>& target);
void addKeyCommands(const AnimateContext& context);
void addCanvasCommands(const AnimateContext& context, QWidget* parent);
void addMarkCommands(const AnimateContext& context);
void addSharingCommands(const AnimateContext& context);

void deleteKeys(const AnimateContext& context);
void deleteTarget(const AnimateContext& context, const EditTarget& target);
/// Selects a point or box, and every key that shows it.
void selectOnAllKeys(Document& document, const Mark& mark);

} // namespace cel::ui
