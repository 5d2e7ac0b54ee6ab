// Edits of skins and characters that touch more than one value. A rename updates every use.
#pragma once

#include "model/project.h"

namespace cel {

/// What a value of a part's `feeds` names.
struct FeedSource {
    QString part; ///< Empty if it begins with no part's name and a dot.
    QString state;
};
FeedSource feedSourceOf(const Character& character, const QString& text);

/// Every clip that the part may play; for a follower, those of the part that it follows.
QStringList clipsOf(const CharacterPart& part, const Character& character, const Project& project);
/// The machines that its parts run, in their order, and each once.
QList<Machine> machinesOf(const Character& character, const Project& project);
/// The key's own, or else its clip's.
QStringList behindOf(const Clip& clip, const Key& key);

void renameSkin(Project& project, Id skin, const QString& name);
/// Whatever wore it wears none.
void removeSkin(Project& project, Id skin);
void renameCharacter(Project& project, Id character, const QString& name);
void renamePart(Project& project, Id character, Id part, const QString& name);
/// Its followers go too, and so do feeds from it. What it carried is no longer carried.
void removePart(Character& character, Id part);
/// The same, and out of exports' outfits.
void removePart(Project& project, Id character, Id part);

/// Call after renaming a point in some clips. Parts follow once their carrier no longer has the old name.
void followCarryingPoint(Project& project, const QString& before, const QString& after);

} // namespace cel
