// The character that Animate shows round the selected clip, and how the selection moves within it.
#pragma once

#include "art/art.h"
#include "document/selection.h"

namespace cel {

/// The selected character, or else the first that plays the selected clip. Null if there is neither.
const Character* shownCharacter(const Project& project, const Selection& selection);
/// Its part that plays the selected clip: the selected one, if that does. Null if none does.
const CharacterPart* editedPart(const Project& project, const Selection& selection);
/// The first that plays and is not carried, with a machine if any such has one. Null if none plays.
const CharacterPart* firstLeaderOf(const Character& character);
/// The clips that the part may play and that have keys, the one that it starts with first.
QList<const Clip*> playableClipsOf(const CharacterPart& part, const Character& character,
                                   const Project& project);
/// What the user opened last: the selected skin, the character whose part is selected, or else the clip.
Id animatedItem(const Project& project, const Selection& selection);

/// Call after selecting a clip. Keeps the selected character only if it plays that clip.
void settleOnClip(const Project& project, Selection& selection);
/// Selects the part, or the main one, with one of its clips and the character's first machine.
void selectCharacter(const Project& project, Selection& selection, Id character, Id part = {});
/// Also selects a clip that it has art for, if the selected one is not such.
void selectSkin(const Project& project, const Art& art, Selection& selection, Id skin);

/// Adds a character whose one part plays the selected clip, by a machine if any does, and selects it.
void addCharacterOfClip(Project& project, Selection& selection);
/// The clip or machine of the part that this point of the selected clip carries. Failing that, the clip that
/// the point's style previews.
QString carriedAt(const Project& project, const Selection& selection, const QString& point);
/// Makes, changes or, for no clip, removes that part, in place of what the style previews.
void setCarriedAt(Project& project, Selection& selection, const QString& point, const QString& clip);

} // namespace cel
