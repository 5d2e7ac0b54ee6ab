#pragma once

#include "document/selection.h"

#include <QSet>

namespace cel {

/// What a view can show. A view names its topics, and is refreshed when one of them changes.
enum class Topic : quint32 {
    Art = 1 << 0,       ///< Any source, or its frames and pixels.
    Clips = 1 << 1,     ///< Anything in any clip.
    ClipNames = 1 << 2, ///< Which clips there are, in order.
    TickRate = 1 << 3,
    Events = 1 << 4, ///< Their sounds.
    Marks = 1 << 5,  ///< Their colours, and the clips that points carry.
    Exports = 1 << 6,

    // Which are selected, and what those hold.
    SelectedSource = 1 << 7,
    SelectedClips = 1 << 8,
    SelectedMachine = 1 << 9,

    // Which are selected within those.
    SelectedFrames = 1 << 10,
    SelectedKeys = 1 << 11,
    SelectedMark = 1 << 12,
    SelectedPart = 1 << 13,

    Skins = 1 << 15,
    Characters = 1 << 16,        ///< Anything in any character.
    SelectedCharacter = 1 << 17, ///< Which character, part and skin are selected.
    Machines = 1 << 18,          ///< Anything in any machine.
    Cues = 1 << 19,              ///< The events or windows of any clip, or which keys and clips there are.

    Anything = 1 << 14, ///< Every change has this topic.
};
Q_DECLARE_FLAGS(Topics, Topic)

/// What differs between two versions of a project. Edits, undo and reloading are all told this way.
struct Change {
    QSet<Id> ids;         ///< Sources, clips and machines that were added, removed or altered.
    bool sources = false; ///< Or their art, of which `ids` says nothing.
    bool clips = false;
    bool machines = false;
    Topics details; ///< Any of ClipNames, Cues, TickRate, Events, Marks, Skins, Characters and Exports.

    static Change between(const Project& before, const Project& after);

    /// All that it changes for a view of `selection`.
    [[nodiscard]] Topics topics(const Selection& selection) const;
    /// Whether any clip could now look or play differently, though it has not changed itself.
    [[nodiscard]] bool affectsAllClips() const;
    [[nodiscard]] bool affectsClip(Id clip) const { return affectsAllClips() || ids.contains(clip); }
    /// Whether an event could have come or gone, or have other uses or another sound.
    [[nodiscard]] bool affectsEvents() const;
};

/// What changes for a view when one selection gives way to another.
Topics topicsBetween(const Selection& before, const Selection& after);

} // namespace cel

// Within the namespace these would hide Qt's, and `Qt::CTRL | key` would silently be an int.
Q_DECLARE_OPERATORS_FOR_FLAGS(cel::Topics)
