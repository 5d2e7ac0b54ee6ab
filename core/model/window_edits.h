// Edits of windows. Keys are given by their indices.
#pragma once

#include "model/project.h"

namespace cel {

/// Whether the key has the window, as its own or its clip's. False if there is no such key.
bool hasWindow(const Clip& clip, qsizetype key, const QString& name);
/// The first and last keys of the unbroken run, round `key`, that has the window.
std::pair<qsizetype, qsizetype> runOfWindow(const Clip& clip, qsizetype key, const QString& name);

/// Taking a whole clip's window off a key gives it to the other keys. A key that is not there is ignored.
void setWindowOnKey(Clip& clip, const QString& name, qsizetype key, bool on);
/// Replaces the keys' own with one for the whole clip.
void giveWindowToClip(Clip& clip, const QString& name);
/// Gives each key its own in place of the clip's.
void giveWindowToKeys(Clip& clip, const QString& name);
void removeWindow(Clip& clip, const QString& name);
/// Makes `to` have the window as `from` does: for the whole clip, or on the keys of the same numbers.
void copyWindowToClip(const Clip& from, const QString& name, Clip& to);

/// Renames it in these clips and in their lines of saved traces, joining any window of the new name. If no
/// clip is then left with the old name, rules' `during` follow. False, with no change, if they would have to
/// and no condition can read the new name.
bool renameWindow(Project& project, const QList<Id>& clips, const QString& before, const QString& after);

} // namespace cel
