// Which skins an export takes, and which frames they need.
#pragma once

#include "export/narrowing.h"

namespace cel {

/// Removes the skins outside `folders`, and adds their art to `spare`. A part that starts in one of them
/// starts in none, which is warned of.
void chooseSkins(Project& project, const Art& art, const QStringList& folders, SpareFrames& spare,
                 const QString& projectPath, Diagnostics& diagnostics);

/// Takes out of each skin what it says of art that no clip shows. Unless the project `isWhole`, so go the
/// names of art that is not there, and the skins that are left with nothing to show and are not worn.
void pruneSkins(Project& project, const Art& art, bool isWhole);

/// No part starts in a skin.
void undress(Project& project);
/// The skins, and the sources that they name.
Project skinsAloneOf(const Project& project);

/// The skin's counterparts of the frames that are `shown`; or all of them, if none is.
QMap<QString, QString> counterpartsOfShown(const Skin& skin, const QSet<QString>& shown,
                                           const Project& project, const Art& art);
/// The frames that clips show, and their counterparts.
QSet<QString> framesShownInAnySkin(const Project& project, const Art& art);

} // namespace cel
