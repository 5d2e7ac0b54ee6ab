// A character's clips, with all its parts drawn into their frames.
#pragma once

#include "export/export_content.h"
#include "export/flat/leads.h"

namespace cel {

struct FlatClips {
    QList<Clip> clips{};     ///< One for each lead, under its clip's name.
    QList<Frame> frames{};   ///< That they show.
    bool keysDiffer = false; ///< Some clip has other keys than the one that it was made from.
};

struct FlatJob {
    const ExportContent& own; ///< One character, and what it needs.
    QList<Lead> leads;
    std::optional<bool> isPixelArt;
    std::function<bool(const QString&)> isFrameTaken;
    QString projectPath;
    Progress& progress;
    Diagnostics& diagnostics;
};

/// None after an error, or if it is cancelled.
std::optional<FlatClips> flatClipsOf(const FlatJob& job);

} // namespace cel
