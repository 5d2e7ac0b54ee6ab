// An export carries its own copies of its sounds, so that a game can load them wherever it is installed.
#pragma once

#include "export/export_format.h"

namespace cel {

struct SoundCopies {
    QList<OutputFile> files;
    QHash<QString, QString> byEvent; ///< The name of each one's file, if it has a sound.
};

/// A copy is named after its event, as in hero-sounds/step.wav, and events with one sound share one. A sound
/// that is missing, which compiling warns of, keeps the copy that the folder has, if any.
SoundCopies copySounds(const QList<Event>& events, const ExportJob& job);

} // namespace cel
