// Which parts of a character a clip puts behind the one that plays it. Keys are given by their indices.
#pragma once

#include "model/clip.h"

namespace cel {

/// Every part that the clip or any of its keys names, in natural order.
QStringList partsBehind(const Clip& clip);
/// False if there is no such key.
bool isBehind(const Clip& clip, qsizetype key, const QString& part);
/// The first and last keys of the unbroken run, round `key`, on which the part is behind.
std::pair<qsizetype, qsizetype> runBehind(const Clip& clip, qsizetype key, const QString& part);

/// A key has a list of its own only while that differs from its clip's.
void setBehindOnKey(Clip& clip, const QString& part, qsizetype key, bool on);
/// Puts the part behind on every key, and on any that is added later.
void giveBehindToClip(Clip& clip, const QString& part);
/// Takes it off the clip's list, and leaves each key as it looks.
void giveBehindToKeys(Clip& clip, const QString& part);
void removeBehind(Clip& clip, const QString& part);

} // namespace cel
