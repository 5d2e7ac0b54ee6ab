// Copying and pasting keys. The clipboard holds them as a small project, with their sources and sounds.
#pragma once

#include "art/art.h"

namespace cel {

/// A "parcel" is what the clipboard holds: a project of one clip, with what that clip needs.
QByteArray packParcel(const Project& parcel);
/// None if it is not from packParcel().
std::optional<Project> unpackParcel(const QByteArray& copied);
/// Adds the parcel's event sounds that the project has no entry for.
void adoptSounds(Project& project, const Project& parcel);

QByteArray copyKeys(const Project& project, const Art& art, const Clip& clip, const QList<Id>& keys);

/// Inserts the keys before the one at `gap`, looking as they did, and adds any source or sound that the
/// project lacks. Returns their ids; none if `copied` is not from copyKeys().
QList<Id> pasteKeys(Project& project, const Art& art, Id clip, qsizetype gap, const QByteArray& copied);

} // namespace cel
