// Ready-made machines, bound to a project's clips by their names.
#pragma once

#include "authoring/clip_roles.h"

namespace cel {

enum class MachineTemplate : quint8 { Platformer, TopDown, AttackCombo };

struct TemplateResult {
    Machine machine;       ///< It leaves out the states, rules and parameters that it has no clip for.
    bool isGuess = false;  ///< No name said what its clip is for, so clips were taken in order.
    QStringList missing;   ///< The states that it would have had, given clips.
    QStringList stopping;  ///< Its clips for standing and moving that play once, and so would freeze.
    QStringList repeating; ///< Its clips for dying that do not play once, and so would never lie still.
};

/// For the character that `clip` belongs to, or else the one with the most to offer. The project needs a
/// clip.
TemplateResult applyTemplate(MachineTemplate kind, const Project& project, const QString& clip = {});

} // namespace cel
